import { isEqual } from '@/lib/domain/canonical-json'
import type { FoundEdits } from '@/lib/domain/destinations/edits'
import type { FileEntry } from '@/lib/domain/imports/entry'
import { Filing } from '@/lib/domain/imports/filing'
import { RegisterDraft } from '@/lib/domain/imports/register-draft'
import { indexBy } from '@/lib/domain/index-by'
import type { View } from '@/lib/domain/ledger/view'
import { msg } from '@/lib/domain/messages/message'
import { liveItems } from '@/lib/domain/register/lookup'
import { EMPTY_TEXT } from '@/lib/domain/richtext/nodes'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import type { Wording } from '@/lib/domain/rulings/content'
import { shorten } from '@/lib/domain/text'
import { readMarkdown } from '../document/markdown'
import { readFaq } from '../faq/read-faq'
import type { EditedFile } from './edited-file'
import { isReordered } from './edited-file'

/** A ruling as it stands at one place in a file. */
interface Copy extends FileEntry {
  path: string
  /** Its lines, without the empty ones. */
  text: string
  /** Equal for the copies that stand under the same headings of the same file. */
  place: string
}

interface Side {
  copies: Copy[]
  /** The lines that belong to no ruling's text: headings, introductions and pictures. */
  others: string[]
}

/** Enough of a line to find it in the file. */
const MAX_QUOTED = 120

/** Compares our Markdown files with theirs. It takes edits of rulings, moves between sections that exist, and new rulings. */
export function findMarkdownEdits(view: View, files: EditedFile[]): FoundEdits {
  const found: FoundEdits = { edits: [], added: [], leftOut: [] }
  const sides = files.map(({ path, ours, theirs }) => ({
    path,
    before: readSide(view, path, ours),
    after: readSide(view, path, theirs),
  }))
  const written = indexBy(
    sides.flatMap(({ before }) => before.copies),
    ({ id = '' }) => (view.rulings.has(id) ? [id] : []),
  )
  const { edited, added } = identify(
    written,
    sides.flatMap(({ after }) => after.copies),
  )
  const filing = new Filing(new RegisterDraft(view.register))

  const places = new Set(sides.flatMap(({ after }) => after.copies.map(({ place }) => place)))
  for (const [id, before] of written) compareCopies(id, before, edited.get(id) ?? [], { filing, places }, found)
  for (const copy of added) {
    const section = filing.find(copy.section)
    found.added.push({
      ...wordingIn(copy),
      sections: section ? [section] : [],
      authority: copy.authority ?? view.settings.authority,
    })
  }
  for (const { path, before, after } of sides) {
    const quote = (how: string) => (line: string) =>
      msg('repositoryEdit.line', { path, how, line: shorten(line, MAX_QUOTED) })
    found.leftOut.push(
      ...without(before.others, after.others).map(quote('removed')),
      // Text that is put before a ruling's id parts that line from its ruling, but does not make it new.
      ...without(after.others, [...before.others, ...before.copies.map(lastLineOf)]).map(quote('added')),
    )
    const keysOf = ({ copies }: Side): string[] => copies.map(({ id, place }) => `${id} ${place}`)
    if (isReordered(keysOf(before), keysOf(after))) found.leftOut.push(msg('repositoryEdit.order', { path }))
  }
  return found
}

function readSide(view: View, path: string, text: string): Side {
  const lines = text.split('\n').map((line) => line.trimEnd())
  const document = readMarkdown(text)
  const { entries } = readFaq(document, { authorities: liveItems(view.register.authorities) })
  const others = new Map(lines.map((line, index) => [index + 1, line]))
  const copies = entries.map((entry): Copy => {
    for (let line = entry.line; line <= entry.lastLine; line++) others.delete(line)
    const place = JSON.stringify([path, entry.authority, entry.section])
    return {
      ...entry,
      path,
      place,
      text: lines
        .slice(entry.line - 1, entry.lastLine)
        .filter(Boolean)
        .join('\n'),
    }
  })
  for (const { line } of document.skipped) others.set(line, lines[line - 1] ?? '')
  return { copies, others: [...others.values()].filter((line) => !/^-*$/.test(line)) }
}

/** Sorts their copies into those of our rulings, by id, and new rulings. */
function identify(written: Map<string, Copy[]>, theirs: Copy[]): { edited: Map<string, Copy[]>; added: Copy[] } {
  const byId = indexBy(theirs, ({ id }) => [id])
  const counts = (id: string): number => (byId.get(id)?.length ?? 0) - (written.get(id)?.length ?? 0)
  const missing = [...written].flatMap(([id, copies]) => (counts(id) < 0 ? copies : []))
  const missingByOpening = new Map(missing.map((copy) => [openingOf(copy), copy.id]))
  const idOf = (copy: Copy): string | undefined => {
    const ours = written.get(copy.id ?? '')
    // Its id line was deleted, or text was put before it.
    if (!ours) return missingByOpening.get(openingOf(copy))
    // A ruling that was copied, id and all, as the start of a new one.
    const isTemplate = counts(copy.id ?? '') > 0 && !ours.some((old) => openingOf(old) === openingOf(copy))
    return isTemplate ? undefined : copy.id
  }
  const edited = indexBy(theirs, (copy) => [idOf(copy) ?? ''])
  return { edited, added: edited.get('') ?? [] }
}

function lastLineOf({ text }: Copy): string {
  return text.slice(text.lastIndexOf('\n') + 1)
}

function openingOf({ question, answer }: Copy): string {
  return question ?? toPlainText(answer)
}

/** `places` are those at which their files have any ruling. */
function compareCopies(
  id: string,
  before: Copy[],
  after: Copy[],
  { filing, places }: { filing: Filing; places: Set<string> },
  found: FoundEdits,
): void {
  const [first] = before as [Copy]
  const hasPlace = (copies: Copy[], { place }: Copy): boolean => copies.some((copy) => copy.place === place)
  const left = before.filter((copy) => !hasPlace(after, copy))
  const entered = after.filter((copy) => !hasPlace(before, copy))

  for (const copy of after.filter(({ text }) => text !== first.text)) {
    found.edits.push({ id, before: wordingIn(first), after: wordingIn(copy) })
    if (!isEqual(first.subjects, copy.subjects)) found.leftOut.push(msg('repositoryEdit.filing', { id }))
  }
  if (left.length > entered.length) found.leftOut.push(msg('repositoryEdit.removed', { id }))
  if (entered.length === 0) return

  const sectionsOf = (copies: Copy[]): string[] => copies.flatMap(({ section }) => filing.find(section) ?? [])
  const from = sectionsOf(left.slice(0, entered.length))
  const to = sectionsOf(entered)
  const isMove =
    to.length === entered.length &&
    !isEqual(from, to) &&
    entered.every(({ authority }) => authority === first.authority)
  if (isMove) found.edits.push({ id, before: { sections: from }, after: { sections: to } })
  // If a whole section is gone, its heading was renamed, which is reported once as a changed line.
  else if (left.length === 0 || left.some(({ place }) => places.has(place)))
    found.leftOut.push(msg('repositoryEdit.filing', { id }))
}

function wordingIn({ question, answer, citations, note = EMPTY_TEXT, decided }: Copy): Partial<Wording> {
  return { question, answer, note, citations: citations.map((text) => ({ text })), decided: decided ?? null }
}

/** The lines of one list that the other lacks. A line that is repeated counts each time. */
function without(lines: string[], others: string[]): string[] {
  const unused = indexBy(others, (line) => [line])
  return lines.filter((line) => unused.get(line)?.pop() === undefined)
}
