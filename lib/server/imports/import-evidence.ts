import { detailsSchema, joinParts } from '../../domain/evidence/item'
import { cutNotes, detailsIn, suggestedStarts } from '../../domain/evidence/notes'
import type { Choices } from '../../domain/imports/choices'
import type { ReportedFile } from '../../domain/imports/report'
import { parseInput } from '../../domain/input'
import type { View } from '../../domain/ledger/view'
import { invalid, isRefusal, Refusal } from '../../domain/refusal'
import type { Archive } from '../../formats/mail/archive'
import { log } from '../audit'
import { loadItem } from '../evidence/item'
import { cutUp, findHeld, noteOf } from '../evidence/note'
import { evidenceOf, type MailPlan, type PlannedMessage, planMail } from '../evidence/plan-mail'
import { loadRedactors, type Redactor, withoutRedacted } from '../evidence/redactor'
import { type NewEvidence, NO_ORIGINAL, storeEvidence } from '../evidence/store'
import type { Db } from '../installation'
import { planSource, sourceSchema, storeSource } from '../library/source'
import type { Scope } from '../scope'
import type { ImportKind, OpenEvidence } from './open-evidence'
import { cannotImport, dateOf } from './read-files'

type Given = Choices & { kind?: ImportKind }

/** `scope` is null in a dry run. */
export interface Target {
  tx: Db
  view: View
  scope: Scope | null
}

const EMPTY = { entries: [], skipped: [], warnings: [] }

/** Stores what is new in mail, notes and sources, and reports on each file. */
export async function importEvidence(
  target: Target,
  files: OpenEvidence[],
  given: Given,
): Promise<Map<OpenEvidence, ReportedFile>> {
  const reports = new Map<OpenEvidence, ReportedFile>()
  if (files.length === 0) return reports
  const { tx, view, scope } = target
  const mail = await planMail(
    tx,
    view.slug,
    files.flatMap((file) => (file.holds === 'mail' ? file.archive.messages : [])),
  )
  const redactors = await loadRedactors(tx, view.slug)
  if (scope) await storeMail(scope, mail)

  for (const file of files) {
    try {
      if (file.holds === 'mail') reports.set(file, await reportMail(file.name, file.archive, mail, redactors))
      else
        reports.set(
          file,
          await (file.holds === 'note' ? importNote(target, file, given) : importSource(target, file, given)),
        )
    } catch (error) {
      throw isRefusal(error) ? new Refusal(error.code, cannotImport(file.name, error.message)) : error
    }
  }
  const added = [...reports.values()].reduce((sum, report) => sum + (report.added ?? 0), 0)
  if (scope && added > 0) await log(scope, 'evidence.import', { added })
  return reports
}

async function storeMail(scope: Scope, { messages, merges }: MailPlan): Promise<void> {
  for (const [from, threadId] of merges) {
    await scope.tx.evidence.updateMany({ where: { rulesetId: scope.rulesetId, threadId: from }, data: { threadId } })
  }
  const items: NewEvidence[] = []
  for (const planned of messages.values()) if (planned.outcome === 'new') items.push(...(await evidenceOf(planned)))
  await storeEvidence(scope, items)
}

async function reportMail(
  name: string,
  { messages, skipped }: Archive,
  plan: MailPlan,
  redactors: Redactor[],
): Promise<ReportedFile> {
  const all = messages.map((message) => plan.messages.get(message) as PlannedMessage)
  const distinct = all.filter(({ outcome }) => outcome !== 'repeat')
  const shown = await withoutRedacted(
    distinct.map(({ evidence, message, parts }) => ({
      ...{
        id: evidence,
        kind: 'mail' as const,
        original: NO_ORIGINAL,
        author: message.author,
        address: message.address,
      },
      title: message.subject,
      text: joinParts(parts.filter((part) => part.kind === 'own')),
    })),
    redactors,
  )
  const repeats = all
    .filter(({ outcome }) => outcome === 'repeat')
    .map(({ message: { line, member, messageId, subject } }) => ({
      line,
      reason: 'A duplicate of an earlier message',
      text: [member, messageId ?? subject].filter(Boolean).join(': '),
    }))
  return {
    ...EMPTY,
    name,
    kind: 'mail',
    format: 'mail',
    added: distinct.filter(({ outcome }) => outcome === 'new').length,
    skipped: [...skipped, ...repeats].sort((a, b) => a.line - b.line),
    messages: distinct.map(({ message, threadId, evidence, outcome }, index) => ({
      messageId: message.messageId,
      thread: threadId,
      subject: shown[index]?.title ?? '',
      sentAt: message.sentAt,
      text: shown[index]?.text ?? '',
      line: message.line,
      evidence,
      isNew: outcome === 'new',
      attachments: message.attachments.length,
    })),
  }
}

async function importNote(
  { tx, view, scope }: Target,
  { name, upload }: Extract<OpenEvidence, { holds: 'note' }>,
  given: Given,
): Promise<ReportedFile> {
  const { event, table, language, address, split } = given.evidence ?? {}
  const kind = given.kind === 'minutes' || given.kind === 'forum' ? given.kind : 'note'
  if (kind === 'forum' && !address)
    throw invalid('address', 'Give the web address that the thread came from (--address).')
  const details = parseInput(detailsSchema, { event, table, language, address, date: dateOf(given) })
  const note = noteOf(upload, { ...details, kind }, new Date())
  const held = await findHeld(tx, view.slug, note.key)
  const starts = suggestedStarts(note.text)
  const pieces = cutNotes(note.text, starts)

  if (scope && !held) {
    const [id = ''] = await storeEvidence(scope, [note])
    const whole = await loadItem(scope, id)
    if (split && pieces.length > 1) await cutUp(scope, whole, suggestedStarts(whole.text))
  }
  const message = `It seems to hold ${pieces.length} notes. Split it on its page under Evidence${held ? '' : ', or as it is imported (--split)'}.`
  return {
    ...EMPTY,
    name,
    kind: 'note',
    format: upload.format,
    added: held ? 0 : 1,
    notes: pieces.map(({ line, text }) => {
      const found = detailsIn(text)
      return {
        line,
        text,
        event: found.event || (note.event ?? ''),
        table: found.table || (note.table ?? ''),
        date: found.date ?? note.date ?? null,
      }
    }),
    warnings: pieces.length > 1 && !split && !held ? [{ line: pieces[1]?.line ?? 1, message }] : [],
  }
}

async function importSource(
  { tx, view, scope }: Target,
  { name, upload }: Extract<OpenEvidence, { holds: 'source' }>,
  given: Given,
): Promise<ReportedFile> {
  const { publication, game, language, region, page, official } = given.evidence ?? {}
  const fields = parseInput(sourceSchema, {
    publication,
    game,
    language,
    region,
    page,
    official,
    year: dateOf(given)?.slice(0, 4),
  })
  const plan = await planSource(tx, scope?.view ?? view, upload, fields)
  if (scope) await storeSource(scope, plan)
  const blank = upload.pages.flatMap((text, index) =>
    text ? [] : { line: 1, reason: 'A page with no text layer', text: `Page ${index + 1} of the file` },
  )
  const guessed = 'It has no entries, so it is held as a source. If each paragraph is a ruling, say so (--statements).'
  return {
    ...EMPTY,
    name,
    kind: 'source',
    format: upload.format,
    added: plan.held ? 0 : plan.pages.length,
    skipped: blank,
    warnings: given.kind ? [] : [{ line: 1, message: guessed }],
    source: {
      publication: plan.publication.id,
      name: plan.publication.name,
      game: plan.publication.game || null,
      pages: plan.pages.map((own) => own.page),
    },
  }
}
