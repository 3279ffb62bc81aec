// The safety net under all readers. It looks at what they made of a file, and knows nothing of how they did it.
import type { FileEntry, Findings, Skipped, Warning } from '../../domain/imports/entry'
import type { FileErratum } from '../../domain/imports/errata'
import { type Code, type Message, msg } from '../../domain/messages/message'
import { toPlainText } from '../../domain/richtext/plain-text'
import { oneLine, shorten } from '../../domain/text'
import type { Document } from '../document/blocks'
import { findLosses, type Loss, tokensOf } from './lost-words'

/** An entry or an erratum, as all the text that would be published of it. */
export interface Passage {
  line: number
  lastLine: number
  text: string
}

/** Why something that a reader sees in the file can be missing from the middle of an entry. */
const NOT_KEPT: Code[] = ['import.anImage', 'import.embeddedObject', 'import.symbolWithNoName', 'import.struckOut']
const HIDDEN: Code[] = ['import.hiddenText', 'import.hiddenCells']
/** Why text that could have been meant as rulings is in none. */
const UNPLACED: Code[] = [
  'import.textOutsideAnyEntry',
  'import.textOutsideAnyEntryToo',
  'import.textOutsideAny',
  'import.valueOutsideAny',
  'import.noRuling',
  'import.erratumNoWording',
]
/** With more than this share of its text in no entry, and more than a title's worth, a file may have been misread. */
const MAX_UNPLACED = { share: 1 / 3, characters: 200 }

/** A character that only its own font can show, or that stands for one that could not be read. */
const UNKNOWN_SIGN = /[\p{Co}\ufffd]/u
/** A closing tag, a link, bold type, a wiki's template or link, TeX, or a named character. */
const MARKUP =
  /<\/[a-z][\w-]{0,20}>|\]\([^\s()]{1,200}\)|\*\*\p{L}[^\n*]{0,200}\*\*|'''|\{\{[^\n{}]{1,200}\}\}|\[\[[^\n[\]]{1,200}\]\]|(?<!\w)\\[a-z]{2,12}|(?<!\S)#{2,6}\p{L}+|&(?:[a-z]{2,8}|#\d+);/u
/** A question's marker, a question mark and an answer's marker, wherever they stand. */
const FURTHER_QUESTION =
  /(?<!\p{L})(?:Q|Question|Frage)\s?\d{0,3}[:.]\s[^?]{3,500}\?\W{0,4}\s(?:A|Answer|Ruling|Antwort)\b/u

export function passageOf(entry: FileEntry): Passage {
  const { line, lastLine, question, answer, note, citations, decided, subjects = [], id } = entry
  const names = subjects.map(({ name }) => name)
  const parts = [question, toPlainText(answer), note && toPlainText(note), ...citations, ...names, decided, id]
  return { line, lastLine, text: parts.filter(Boolean).join('\n') }
}

/** Gives the warnings for a document, from which these entries, errata and headings were read. */
export function checkDocument(
  document: Document,
  found: Findings,
  errata: FileErratum[],
  titles: string[] = [],
): Warning[] {
  const passages = [
    ...found.entries.map(passageOf),
    ...errata.map(({ line, lastLine, title, text, oldText }) => ({
      line,
      lastLine,
      text: `${title}\n${text}\n${oldText}`,
    })),
  ].sort((a, b) => a.line - b.line)
  const rest = [
    ...titles,
    ...new Set(errata.flatMap(({ headings }) => headings)),
    ...found.skipped.map(({ text }) => text),
    ...errata.map(({ frame }) => frame),
  ]
  return [
    ...checkPassages(passages, document, rest),
    ...questionsAsSections(found.entries),
    ...checkFile(passages, found.skipped),
  ]
}

/** A heading that asks, and has no answer of its own, becomes the section of the questions below it. */
function questionsAsSections(entries: FileEntry[]): Warning[] {
  const firstLines = new Map<string, number>()
  for (const { line, section } of entries)
    for (const title of section) if (title.endsWith('?') && !firstLines.has(title)) firstLines.set(title, line)
  return [...firstLines].map(([title, line]) => ({ line, message: msg('import.questionAsSection', { title }) }))
}

/** Warns at each passage that lacks something of `source`, or has what cannot be meant. `rest` is what else was read. */
export function checkPassages(passages: Passage[], source: Omit<Document, 'blocks'>, rest: string[] = []): Warning[] {
  const losses = source.witness
    ? findLosses(
        source.witness,
        passages.map(({ text }) => text),
        rest,
      )
    : []
  return [
    ...(source.warnings ?? []),
    ...lossWarnings(losses, passages),
    ...omissions(source.skipped, passages),
    ...passages.flatMap(({ line, text }) => oddities(text).map((message) => ({ line, message }))),
  ]
}

function lossWarnings(losses: Loss[], passages: Passage[]): Warning[] {
  if (losses.length === 0) return []
  const spaced = (tokens: string[]): string => ` ${tokens.join(' ')} `
  const texts = passages.map(({ text }) => spaced(tokensOf(text)))
  const warnings = new Map<Passage, Warning>()
  for (const { before, lost, after } of losses) {
    const has =
      (tokens: string[]): ((text: string) => boolean) =>
      (text) =>
        tokens.length > 0 && text.includes(spaced(tokens))
    const tests = [(text: string): boolean => has(before)(text) && has(after)(text), has(before), has(after)]
    const passage = passages[tests.map((test) => texts.findIndex(test)).find((index) => index >= 0) ?? -1]
    if (!passage || warnings.has(passage)) continue
    const message = msg('import.wordsLost', { lost: shorten(lost.join(' '), 80), before: before.join(' ') })
    warnings.set(passage, { line: passage.line, message })
  }
  return [...warnings.values()]
}

/** A picture on the line after an entry's last one ends that entry, unless another begins there. */
function omissions(skipped: Skipped[], passages: Passage[]): Warning[] {
  const warnings = new Map<Passage, Warning>()
  let index = 0
  for (const { line, reason, text } of skipped.filter(
    ({ reason, diagram }) => NOT_KEPT.includes(reason.code) && !diagram,
  )) {
    while ((passages[index + 1]?.line ?? Number.POSITIVE_INFINITY) <= line) index++
    const passage = passages[index]
    if (!passage || line < passage.line || line > passage.lastLine + 1) continue
    const message = msg('import.partLeftOut', { reason, hasText: text !== '', text: shorten(oneLine(text), 80) })
    warnings.set(passage, { line: passage.line, message })
  }
  return [...warnings.values()]
}

function oddities(text: string): Message[] {
  const [markup] = MARKUP.exec(text) ?? []
  return [
    ...(UNKNOWN_SIGN.test(text) ? [msg('import.unknownSign')] : []),
    ...(markup ? [msg('import.markupStays', { markup: shorten(markup, 60) })] : []),
    ...(FURTHER_QUESTION.test(text) ? [msg('import.holdsFurtherQuestions')] : []),
  ]
}

/** Warns of what a whole file has outside its entries. */
export function checkFile(passages: Passage[], skipped: Skipped[]): Warning[] {
  const warnings: Warning[] = []
  const hidden = skipped.filter(({ reason }) => HIDDEN.includes(reason.code))
  if (hidden[0]) warnings.push({ line: hidden[0].line, message: msg('import.hiddenLeftOut', { count: hidden.length }) })

  for (const { line, text } of skipped.filter(({ reason }) => reason.code === 'import.cutAtHash'))
    warnings.push({ line, message: msg('import.textCutAtHash', { text: shorten(oneLine(text), 80) }) })

  const unanswered = skipped.filter(({ reason }) => reason.code === 'import.noRuling')
  if (unanswered[0] && passages.length > 0)
    warnings.push({
      line: unanswered[0].line,
      message: msg('import.entriesWithNoRuling', { count: unanswered.length }),
    })

  const lengthOf = (texts: { text: string }[]): number => texts.reduce((sum, { text }) => sum + text.length, 0)
  const unplaced = skipped.filter(({ reason }) => UNPLACED.includes(reason.code))
  const share = lengthOf(unplaced) / (lengthOf(unplaced) + lengthOf(passages))
  if (unplaced[0] && passages.length > 0 && share > MAX_UNPLACED.share && lengthOf(unplaced) > MAX_UNPLACED.characters)
    warnings.push({
      line: unplaced[0].line,
      message: msg('import.muchInNoEntry', { percent: Math.round(100 * share) }),
    })
  return warnings
}
