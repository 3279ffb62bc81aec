import { z } from 'zod'
import { detailsSchema, evidenceText, isSentIn } from '../../domain/evidence/item'
import { parseInput } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { refuseRedactedNames } from '../redacted-names/guard'
import { writeRuleset } from '../scope'
import { evidenceRef, loadItem } from './item'
import { requirePast } from './note'

const schema = evidenceRef.extend({
  edits: z.int(),
  text: evidenceText('label.text'),
  translation: evidenceText('label.translation'),
  details: detailsSchema.optional(),
})

/** Corrects an item's description, transcription or translation. Its original stays as it is. */
export async function editNote(actor: Actor, input: z.input<typeof schema>): Promise<void> {
  const { ruleset, evidence, edits, details, text, translation } = parseInput(schema, input)
  await writeRuleset(actor, ruleset, 'keep-evidence', async (scope) => {
    const item = await loadItem(scope, evidence)
    if (item.edits !== edits) {
      throw new Refusal('conflict', msg('evidence.changedCopyText'))
    }
    requirePast(details?.date ?? null, scope.now)

    const isTheirs = isSentIn(item)
    const fields = { translation, ...(!isTheirs && { text, ...details }) }
    const typed = Object.entries(fields).map(([field, value]) => ({
      field,
      label: msg('evidence.fieldLabel', { field }),
      value,
      before: item[field as keyof typeof fields],
    }))
    await refuseRedactedNames(scope, ...typed)
    await scope.tx.evidence.update({
      where: { id: item.id },
      select: { id: true },
      data: { ...fields, edits: edits + 1 },
    })
    await log(scope, 'evidence.edit', { evidence })
  })
}
