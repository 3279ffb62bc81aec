import { z } from 'zod'
import { headingOf } from '../../domain/evidence/item'
import { blankOut, termsFor } from '../../domain/evidence/redact'
import { line, parseInput, reference, requiredLine } from '../../domain/input'
import { type Actor, actorId } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { toPlainText } from '../../domain/richtext/plain-text'
import type { Wording } from '../../domain/rulings/content'
import { oneLine } from '../../domain/text'
import { log } from '../audit'
import { newSecret } from '../digest'
import { asJson } from '../installation'
import { appendToLedger } from '../ledger/append'
import { loadDraft, OPEN_STATES } from '../proposals/proposal'
import { type Scope, writeRuleset } from '../scope'
import { toItem } from './item'
import { finderFor, holdsName, type Redactor, redactItem, redactorOf, sealWith, textsOf } from './redactor'

const BATCH = 50
const CONTEXT = 40

export const redactSchema = z.strictObject({
  ruleset: z.string(),
  name: requiredLine('The name', 200).regex(/\p{L}{2}/u, 'The name needs at least two letters.'),
  others: z
    .array(
      line('An address or spelling', 320).regex(
        /[\p{L}\p{N}]{2}/u,
        'An address or spelling needs at least two letters or digits.',
      ),
    )
    .max(50)
    .default([])
    .describe('Mail addresses, nicknames, telephone numbers.'),
  parts: z.boolean().default(true).describe('Take each word of the name where it stands alone, too.'),
  pictures: z.array(reference).max(500).default([]).describe('Evidence whose original shows the name, and goes whole.'),
  dryRun: z.boolean().default(false),
})

export const redactionReportSchema = z.object({
  counts: z.object({ evidence: z.int(), excerpts: z.int(), comments: z.int(), cases: z.int() }),
  spellings: z
    .array(z.object({ text: z.string(), count: z.int(), example: z.string() }))
    .describe('Of a dry run: what would go.'),
  otherAddresses: z
    .array(z.string())
    .describe('Of a dry run: addresses that this name wrote from, and that would stay.'),
  files: z
    .array(z.object({ evidence: z.string(), heading: z.string() }))
    .describe('Originals that cannot be edited, and go.'),
  unread: z
    .array(z.object({ evidence: z.string(), heading: z.string() }))
    .describe('Pictures and scans that stay, and may show the name.'),
  rulings: z.array(z.string()).describe('Rulings whose own words have the name. Only an amendment changes those.'),
  proposals: z.array(z.int()).describe('Open proposals whose drafts have the name.'),
})
export type RedactionReport = z.output<typeof redactionReportSchema>

interface Run {
  scope: Scope
  redactor: Redactor
  given: z.output<typeof redactSchema>
  report: RedactionReport
}

/** Takes a person's name and addresses out of all that is private, originals included. It cannot be undone. */
export async function redactPerson(actor: Actor, input: z.input<typeof redactSchema>): Promise<RedactionReport> {
  const given = parseInput(redactSchema, input)
  return writeRuleset(actor, given.ruleset, 'redact', async (scope) => {
    const salt = newSecret()
    const terms = termsFor(given, sealWith(salt))
    if (terms.length === 0) throw invalid('name', 'The name has no word to look for.')
    const counts = { evidence: 0, excerpts: 0, comments: 0, cases: 0 }
    const report: RedactionReport = {
      counts,
      spellings: [],
      otherAddresses: [],
      files: [],
      unread: [],
      rulings: [],
      proposals: [],
    }
    const run: Run = { scope, redactor: redactorOf(terms, salt), given, report }

    const evidence = await findEvidence(run)
    const digests = await redactQuotes(run)
    report.rulings = rulingsNaming(run)
    report.proposals = await draftsNaming(run)
    if (given.dryRun) return { ...report, spellings: report.spellings.sort((a, b) => b.count - a.count) }

    const { tx, rulesetId, now } = scope
    const { id } = await tx.redaction.create({
      data: { rulesetId, redactedBy: actorId(actor), redactedAt: now, salt, terms: asJson(terms), counts },
    })
    for (const item of evidence) await rewrite(run, item)
    await dropMailTo(run)
    const published = digests.filter((digest) => scope.view.excerpts.has(digest))
    if (published.length > 0) {
      await appendToLedger(scope, {
        kind: 'redaction',
        reason: 'Redacted a name from quoted passages',
        redacted: published,
      })
    }
    await log(scope, 'evidence.redact', { redaction: id, ...counts, items: evidence })
    return { ...report, spellings: [], otherAddresses: [] }
  })
}

/** The ids of the evidence to rewrite. Originals can be large, so it goes through them a few at a time. */
async function findEvidence(run: Run): Promise<string[]> {
  const { scope, redactor, given, report } = run
  const touched = new Set<string>()
  const files = new Map<string, string>()
  for (let after = 0; after >= 0; ) {
    const rows = await scope.tx.evidence.findMany({
      where: { rulesetId: scope.rulesetId, serial: { gt: after } },
      orderBy: { serial: 'asc' },
      take: BATCH,
    })
    after = rows.at(-1)?.serial ?? -1
    for (const { original, threading: _threading, ...row } of rows) {
      const item = { ...toItem(row), original }
      const find = finderFor(item, redactor)
      const isFile = original.length > 0 && !/^(text\/plain|message\/)/.test(item.mediaType)
      if (isFile) files.set(item.id, headingOf(item))
      for (const text of textsOf({ ...item, text: item.parts ? '' : item.text })) note(run, text, find)
      if (
        redactor.whole(item.author).length > 0 &&
        item.address.includes('@') &&
        redactor.whole(item.address).length === 0
      ) {
        report.otherAddresses = [...new Set([...report.otherAddresses, item.address])]
      }
      if (given.pictures.includes(item.id) || (await holdsName(item, find, redactor.whole)))
        touched.add(item.id).add(item.parentId ?? item.id)
      else if (isFile && item.kind !== 'source' && (!item.text || item.mediaType.startsWith('image/')))
        report.unread.push({ evidence: item.id, heading: headingOf(item) })
    }
  }
  report.counts.evidence = touched.size
  report.files = [...files].filter(([id]) => touched.has(id)).map(([evidence, heading]) => ({ evidence, heading }))
  report.unread = report.unread.filter(({ evidence }) => !touched.has(evidence))
  return [...touched]
}

async function rewrite({ scope: { tx, now }, redactor }: Run, id: string): Promise<void> {
  const { original, threading: _threading, ...row } = await tx.evidence.findUniqueOrThrow({ where: { id } })
  const before = { ...toItem(row), original }
  const after = await redactItem(before, finderFor(before, redactor))
  const { title, text, translation, author, address, event, table, fileName, mediaType } = after
  await tx.evidence.update({
    where: { id },
    select: { id: true },
    data: {
      ...{ title, text, translation, author, address, event, table, fileName, mediaType },
      parts: after.parts ? asJson(after.parts) : undefined,
      original: new Uint8Array(after.original),
      size: after.original.length,
      salt: '',
      redactedAt: now,
      edits: { increment: 1 },
    },
  })
}

/** Redacts excerpts, comments and cases, unless it is a dry run. Gives the digests of the excerpts. */
async function redactQuotes(run: Run): Promise<string[]> {
  const { tx, rulesetId } = run.scope
  const { redactor, given, report } = run
  const changed = <Fields extends Record<string, string | null>>(
    fields: Fields,
    find = redactor.all,
  ): Fields | null => {
    const hits = Object.values(fields).reduce((sum, text) => sum + note(run, text ?? '', find), 0)
    const blanked = Object.entries(fields).map(([name, text]) => [name, text && blankOut(text, find(text))])
    return hits > 0 ? Object.fromEntries(blanked) : null
  }

  const digests: string[] = []
  const excerpts = await tx.excerpt.findMany({
    where: { rulesetId },
    include: { evidence: { select: { kind: true } } },
  })
  for (const { digest, text, speaker, evidence } of excerpts) {
    const fields = changed({ text, speaker }, evidence?.kind === 'page' ? redactor.whole : redactor.all)
    if (fields) digests.push(digest)
    if (!fields || given.dryRun) continue
    const data = { text: fields.text, speaker: fields.speaker === speaker ? speaker : '', salt: '' }
    await tx.excerpt.update({ where: { rulesetId_digest: { rulesetId, digest } }, data })
  }
  report.counts.excerpts = digests.length

  for (const { id, text, quote, suggestion } of await tx.comment.findMany({ where: { rulesetId } })) {
    const fields = changed({ text, quote, suggestion })
    if (fields) report.counts.comments++
    if (fields && !given.dryRun) await tx.comment.update({ where: { id }, data: { ...fields, salt: '' } })
  }
  for (const { id, question, decision, reason } of await tx.case.findMany({ where: { rulesetId } })) {
    const fields = changed({ question, decision, reason })
    if (fields) report.counts.cases++
    if (fields && !given.dryRun) await tx.case.update({ where: { id }, data: fields })
  }
  return digests
}

/** Counts each spelling that is found, for the preview. Gives how many there were. */
function note({ report }: Run, text: string, find: Redactor['all']): number {
  const hits = find(text)
  for (const { from, to } of hits) {
    const found = oneLine(text.slice(from, to))
    const example = oneLine(text.slice(Math.max(0, from - CONTEXT), to + CONTEXT))
    const known = report.spellings.find((spelling) => spelling.text === found)
    if (known)
      Object.assign(known, {
        count: known.count + 1,
        example: example.length > known.example.length ? example : known.example,
      })
    else report.spellings.push({ text: found, count: 1, example })
  }
  return hits.length
}

function wordsOf({ question, answer, note, citations }: Wording): string {
  return [question, toPlainText(answer), toPlainText(note), ...citations.map(({ text }) => text)].join('\n')
}

function rulingsNaming({ scope, redactor }: Run): string[] {
  return [...scope.view.rulings.values()].flatMap(({ id, content }) =>
    redactor.whole(wordsOf(content)).length > 0 ? id : [],
  )
}

async function draftsNaming({ scope, redactor }: Run): Promise<number[]> {
  const naming: number[] = []
  const where = { rulesetId: scope.rulesetId, state: { in: OPEN_STATES } }
  for (const proposal of await scope.tx.proposal.findMany({ where, orderBy: { number: 'asc' } })) {
    const { title, reason, changes } = await loadDraft(scope, proposal)
    const texts = [title, reason, ...changes.flatMap((change) => ('wording' in change ? wordsOf(change.wording) : []))]
    if (texts.some((text) => redactor.whole(text).length > 0)) naming.push(proposal.number)
  }
  return naming
}

/** The answer to a reader's question may still wait in the outbox, with their address. */
async function dropMailTo({ scope: { tx }, redactor }: Run): Promise<void> {
  const waiting = await tx.outgoingMail.findMany({
    where: { NOT: { body: { contains: '/join/' } } },
    select: { id: true, recipient: true },
  })
  const theirs = waiting.filter(({ recipient }) => redactor.whole(recipient).length > 0)
  await tx.outgoingMail.deleteMany({ where: { id: { in: theirs.map(({ id }) => id) } } })
}
