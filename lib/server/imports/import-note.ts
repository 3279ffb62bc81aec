import { detailsSchema } from '../../domain/evidence/item'
import { cutNotes, detailsIn, suggestedStarts } from '../../domain/evidence/notes'
import { type ReportedFile, reportWarning } from '../../domain/imports/report'
import { parseInput } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import { invalid } from '../../domain/refusal'
import { loadItem } from '../evidence/item'
import { cutUp, findHeld, noteOf } from '../evidence/note'
import { storeEvidence } from '../evidence/store'
import type { OpenEvidence } from './open-evidence'
import { dateOf } from './read-files'
import { type Asked, NO_FINDINGS, type Target } from './target'

export async function importNote(
  { tx, view, scope }: Target,
  { name, upload }: Extract<OpenEvidence, { holds: 'note' }>,
  given: Asked,
): Promise<ReportedFile> {
  const { event, table, language, address, split } = given.evidence ?? {}
  const kind = given.kind === 'minutes' || given.kind === 'forum' ? given.kind : 'note'
  if (kind === 'forum' && !address) throw invalid('address', msg('import.needsAddress'))
  const details = parseInput(detailsSchema, { event, table, language, address, date: dateOf(given) })
  const note = noteOf(upload, { ...details, kind }, new Date())
  const held = await findHeld(tx, view.slug, note.key)
  const starts = suggestedStarts(note.text)
  const pieces = cutNotes(note.text, starts)

  let id = held ?? ''
  if (scope && !held) {
    id = (await storeEvidence(scope, [note]))[0] ?? ''
    const item = await loadItem(scope, id)
    if (split && pieces.length > 1) await cutUp(scope, item, suggestedStarts(item.text))
  }
  const whole = { messageId: null, thread: id, subject: '', author: '', sentAt: null, text: note.text, line: 1 }
  const message = msg('import.severalNotes', { count: pieces.length })
  return {
    ...NO_FINDINGS,
    name,
    kind: 'note',
    format: upload.format,
    added: held ? 0 : 1,
    ...(kind === 'forum' && { messages: [{ ...whole, evidence: id, isNew: !held, attachments: 0 }] }),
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
    warnings: pieces.length > 1 && !split && !held ? [reportWarning({ line: pieces[1]?.line ?? 1, message })] : [],
  }
}
