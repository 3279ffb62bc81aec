import { z } from 'zod'
import { readingLocale, rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import { inLocale } from '@/lib/domain/messages/locale'
import { t } from '@/lib/domain/messages/message'
import { citeAs, type Item, TEXT_FIELDS } from '../../domain/evidence/item'
import { locate, MAX_EXCERPT, mailAddressIn, type Pin, SHOWINGS } from '../../domain/evidence/pin'
import { parseInput, zodError } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { REDACTED } from '../../domain/redaction/find-names'
import { invalid, Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { saltedDigest } from '../digest'
import { writeRuleset } from '../scope'
import { evidenceRef, loadItem } from './item'
import { loadPins } from './pins'
import { citePage } from './printing'

export const pinSchema = evidenceRef.extend({
  field: z.enum(TEXT_FIELDS).default('text'),
  start: z.int().min(0).default(0).describe('Its offset, which settles which place is meant if the words come twice.'),
  text: z
    .string()
    .trim()
    .min(1, zodError('evidence.selectPassageFirst'))
    .max(MAX_EXCERPT, zodError('evidence.citationPinsMost', { max: MAX_EXCERPT })),
  showing: z
    .enum(SHOWINGS)
    .default('passage')
    .describe('What readers see: the passage, the passage and its author’s name, or nothing.'),
})

export interface Pinned {
  citation: { text: string; excerpt: string }
  pin: Pin
}

/** Makes the citation for a passage. Nothing of it is public until the council approves a ruling with that citation. */
export async function pinPassage(actor: Actor, input: z.input<typeof pinSchema>): Promise<Pinned> {
  const { ruleset, evidence, field, text, showing, ...given } = parseInput(pinSchema, input)
  return writeRuleset(actor, ruleset, 'draft', async (scope) => {
    const { tx, rulesetId } = scope
    const item = await loadItem(scope, evidence)
    const start = locate(item[field], { start: given.start, text })
    if (start === null) throw new Refusal('conflict', msg('evidence.evidenceDoesNot'))
    const address = showing !== 'nothing' && mailAddressIn(text)
    if (address) throw invalid('text', msg('evidence.passageMailAddress', { address }))
    const speaker = showing === 'named' ? speakerOf(item, text) : ''

    const fields = { rulesetId, evidenceId: item.id, field, start, text, speaker, isPublic: showing !== 'nothing' }
    const { digest } =
      (await tx.excerpt.findFirst({ where: fields })) ??
      (await tx.excerpt.create({
        data: { ...fields, ...saltedDigest(JSON.stringify([text, speaker, fields.isPublic])) },
      }))
    await log(scope, 'evidence.pin', { evidence, excerpt: digest })
    // Readers see the citation as it is stored, so the member's own language must not shape it.
    const cited = await inLocale(readingLocale(scope.view, rulesetLanguage(scope.view)), async () => {
      const source = item.kind === 'page' ? await citePage(scope, item) : citeAs(item)
      return field === 'translation' ? t('evidence.citedInTranslation', { source }) : source
    })
    const citation = { text: cited, excerpt: digest }
    return { citation, pin: (await loadPins(scope, [digest]))[digest] as Pin }
  })
}

function speakerOf({ author, parts }: Item, text: string): string {
  if (parts?.some((part) => part.kind === 'forward' && part.text.includes(text))) {
    throw invalid('showing', msg('evidence.senderOnlyForwarded'))
  }
  if (!author || author.includes(REDACTED) || mailAddressIn(author))
    throw invalid('showing', msg('evidence.authorsNameNot'))
  return author
}
