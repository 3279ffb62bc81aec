import { dayOf, isFuture } from '../../domain/dates/days'
import type { Details, Item, NOTE_KINDS } from '../../domain/evidence/item'
import { cutNotes, detailsIn } from '../../domain/evidence/notes'
import { msg } from '../../domain/messages/message'
import { invalid, Refusal } from '../../domain/refusal'
import { type Upload, wholeText } from '../../formats/evidence/read-upload'
import type { Db } from '../db/installation'
import type { Scope } from '../scope'
import { keyOf, type NewEvidence, NO_ORIGINAL, storeEvidence } from './store'

export interface NoteFields extends Details {
  kind: (typeof NOTE_KINDS)[number]
  /** Typed beside a file, such as a photo's transcription. */
  text?: string
  translation?: string
}

/** Makes a note from an upload. What the person left empty is taken from the note's first lines. */
export function noteOf(
  upload: Upload,
  { text: typed, ...given }: NoteFields,
  now: Date,
): NewEvidence & { key: string; text: string } {
  const text = [typed, wholeText(upload)].filter(Boolean).join('\n\n')
  const found = given.kind === 'forum' ? { event: '', table: '', date: dayOf(now) } : detailsIn(text)
  requirePast(given.date, now)
  // The same few words can be typed for two events, but a file is one note wherever it is said to be from.
  const origin = upload.name ? '' : [given.event, given.table, given.date, given.address].join('\n')
  return {
    ...given,
    text,
    event: given.event || found.event,
    table: given.table || found.table,
    date: given.date ?? (found.date && !isFuture(found.date, now) ? found.date : null),
    key: keyOf('note', upload.bytes, origin),
    original: upload.bytes,
    fileName: upload.name,
    mediaType: upload.mediaType,
  }
}

export function requirePast(date: string | null, now: Date): void {
  if (date && isFuture(date, now)) throw invalid('date', msg('evidence.dateFuture', { date }))
}

export async function findHeld(tx: Db, slug: string, key: string): Promise<string | undefined> {
  return (await tx.evidence.findFirst({ where: { ruleset: { slug }, key }, select: { id: true } }))?.id
}

/** Makes a note of each stretch that starts at one of these lines. The whole keeps the original. Gives their ids. */
export async function cutUp(scope: Scope, whole: Item, starts: number[]): Promise<string[]> {
  const pieces = cutNotes(whole.text, starts)
  if (whole.isSplit) throw new Refusal('conflict', msg('evidence.splitAlready'))
  if (pieces.length < 2) throw invalid('starts', msg('evidence.chooseWhereSecond'))
  await scope.tx.evidence.update({
    where: { id: whole.id },
    data: { isSplit: true, edits: { increment: 1 } },
    select: { id: true },
  })

  const { kind, language, address, id: parentId } = whole
  let { event, date } = whole
  const notes = pieces.map(({ text }) => {
    // A heading holds for the notes below it, until the next.
    const found = detailsIn(text)
    event = found.event || event
    date = found.date ?? date
    const table = found.table || whole.table
    return { kind, language, address, parentId, text, event, date, table, original: NO_ORIGINAL }
  })
  return storeEvidence(scope, notes)
}
