import { parseInput } from '../input'
import type { View } from '../ledger/view'
import { msg } from '../messages/message'
import { refusingAt } from '../refusal'
import { mapMentions } from '../richtext/map'
import { mentionsIn } from '../richtext/node-rules'
import { EMPTY_TEXT, type RichText } from '../richtext/nodes'
import { toPlainText } from '../richtext/plain-text'
import { blankWording, type Wording, wordingSchema } from '../rulings/content'
import { inferVerdict } from '../rulings/verdict'
import { sourceKey, wordKey } from './compare'
import type { PlacedEntry } from './entry'

/** The entries that are one ruling. */
export interface Group {
  members: [PlacedEntry, ...PlacedEntry[]]
  /** As the first states it, with the sources of all. Its sections and terms are still to be filed. */
  wording: Wording
  keys: Keys
}

export interface Keys {
  /** Equal when two wordings answer the same question for the same authority. Null for a statement. */
  question: string | null
  /** Equal when their answers have the same words too. */
  text: string
}

export function keysOf(authority: string, { question, answer }: Pick<Wording, 'question' | 'answer'>): Keys {
  const asked = questionKey(authority, question)
  return { question: question ? asked : null, text: `${asked}\n${wordKey(toPlainText(answer))}` }
}

export function questionKey(authority: string, question: string | null): string {
  return `${authority}\n${wordKey(question ?? '')}`
}

/** Groups the entries that repeat one another, unless `apart` gives them different keys. */
export function groupRepeats(
  view: View,
  entries: PlacedEntry[],
  apart: (entry: PlacedEntry, keys: Keys) => string,
): Group[] {
  const members = new Map<string, Pick<Group, 'members' | 'keys'>>()
  for (const entry of entries) {
    const keys = keysOf(entry.authority, entry)
    const key = `${apart(entry, keys)}\n${keys.text}`
    const known = members.get(key)
    if (known) known.members.push(entry)
    else members.set(key, { members: [entry], keys })
  }
  return [...members.values()].map((group) => ({ ...group, wording: wordingOfAll(view, group.members) }))
}

export function absorb(view: View, group: Group, repeat: Group): void {
  group.members.push(...repeat.members)
  group.wording = wordingOfAll(view, group.members)
}

function wordingOfAll(view: View, members: Group['members']): Wording {
  const [first] = members
  const citations = new Map<string, { text: string }>()
  for (const text of members.flatMap((entry) => entry.citations))
    if (!citations.has(sourceKey(text))) citations.set(sourceKey(text), { text })
  const known = (text: RichText): RichText =>
    mentionsIn(text).length > 0 ? mapMentions(text, (id) => (view.rulings.has(id) ? id : null)) : text
  return atLine(first, () =>
    parseInput(wordingSchema, {
      ...blankWording(first.authority),
      question: first.question,
      verdict: first.verdict === undefined ? inferVerdict(first.question, toPlainText(first.answer)) : first.verdict,
      answer: known(first.answer),
      note: known(members.find((entry) => entry.note)?.note ?? EMPTY_TEXT),
      citations: [...citations.values()],
      decided: members.find((entry) => entry.decided)?.decided ?? first.fileDate,
    }),
  )
}

export function subjectsOfGroup({ members }: Group): string[] {
  return members.flatMap((entry) => entry.filedUnder ?? [])
}

/** Whether the entries are listed under one of these terms. Null if either side has none. */
export function sharesSubject(group: Group, terms: string[]): boolean | null {
  const subjects = subjectsOfGroup(group)
  return subjects.length > 0 && terms.length > 0 ? subjects.some((id) => terms.includes(id)) : null
}

export function pathsOf({ members }: Group): string[][] {
  return members.flatMap((entry) => entry.paths)
}

/** Runs the work, and puts the file and line in front of any refusal. */
export function atLine<Value>({ file, line }: { file: string; line: number }, work: () => Value): Value {
  return refusingAt(msg('import.atLine', { file, line }), work)
}
