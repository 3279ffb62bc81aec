import { findCitations } from '../citations/find'
import type { Register } from '../register/items'
import type { Verdict } from '../rulings/content'
import { plainVerdict } from '../rulings/verdict'
import { capitalise, oneLine } from '../text'
import { contentWords } from '../words/tokenise'
import type { Item, TextField } from './item'
import { ASSENT, AWAY, FAREWELL, GREETING } from './manners'
import { MAX_EXCERPT, mailAddressIn, type Passage } from './pin'
import { readSubject } from './threads'

/** A passage that may conclude the matter, and the same words made fit for an answer. */
interface Conclusion {
  passage: Passage
  answer: string
  verdict: Verdict | null
}

export interface Suggestions {
  question: string | null
  /** The likeliest first. */
  conclusions: Conclusion[]
  citations: string[]
}

const ENGLISH_LABEL = `(final |proposed |our )?(ruling|verdict|decision|conclusion|summary|consensus)|to (sum up|summari[sz]e)|in summary`
const GERMAN_LABEL = 'entscheid(ung)?|beschluss|fazit|ergebnis|urteil|zusammenfassung|zusammengefasst'
const TABLE_LABEL = 'am tisch entschieden?|decided at the table|münzwurf|coin toss'
/** A sign such as ":", which may follow a few more words: " for today:". */
const LABEL_END = String.raw`([ ,]{1,2}[\p{L} ]{1,20}:|\s?[:,–-])\s*`
/** What opens a conclusion: "Final ruling:", "So, to sum up,". */
const LABEL = new RegExp(
  String.raw`^\W{0,3}(so,? )?(${ENGLISH_LABEL}|${GERMAN_LABEL}|${TABLE_LABEL})${LABEL_END}`,
  'iu',
)
/** Words within a conclusion: "we therefore rule", "damit gilt". */
const ENGLISH_CUE = 'we (therefore )?(rule|decide|conclude)|so,? the (ruling|answer)|the (ruling|consensus) is'
const GERMAN_CUE = 'wir (entscheiden|beschliessen|halten fest)|damit gilt|es gilt also|angenommen mit'
const CUE = new RegExp(String.raw`\b(${ENGLISH_CUE}|${GERMAN_CUE})\b`, 'i')
const SOURCE_LINE = /^(sources?|quellen?)\s?:/i
/** An abbreviation's full stop ends no sentence. */
const SENTENCE_END = /(?<=[.?!…])(?<!\b(?:pp?|pg|[Ss]|e\.g|i\.e|z\.B|lt|vgl|cf|vs|Nr|bzw)\.)\s+(?=[\p{Lu}"“])/u
/** A text with fewer characters says too little to stand alone. Chosen by hand. */
const SHORT = 45
/** What each word of a question counts, and what it gains if the replies or the subject have it too. */
const WORD_WEIGHTS = { any: 0.2, discussed: 1, inSubject: 2 }
const MAX_CONCLUSIONS = 3

/** What the evidence seems to ask, conclude and cite. `items` are in the order in which they were written. */
export function suggest(register: Register, items: Item[]): Suggestions {
  const written = items.filter(
    ({ kind, title, text }) =>
      kind !== 'page' && !(kind === 'mail' && text.length < 500 && AWAY.test(`${title} ${text}`)),
  )
  const paragraphs = written.flatMap(paragraphsOf)
  const texts = written.flatMap(({ text, translation }) => [text, translation])
  return {
    question: questionIn(written, paragraphs),
    conclusions: conclusionsIn(paragraphs),
    citations: findCitations(register, texts),
  }
}

interface Paragraph extends Passage {
  item: Item
}

/** Leaves out greetings and farewells. A translation is preferred, since someone made it for this. */
function paragraphsOf(item: Item): Paragraph[] {
  const field: TextField = item.translation ? 'translation' : 'text'
  const found: Paragraph[] = []
  let offset = 0
  let isOpen = false
  let isAfterFarewell = false
  for (const line of item[field].split('\n')) {
    const last = found.at(-1)
    const text = line.trim()
    const start = offset + line.indexOf(text)
    offset += line.length + 1
    const isSigning: boolean =
      FAREWELL.test(text) || (isAfterFarewell && text.length < 30 && !LABEL.test(text)) || isNameOf(item, text)
    isAfterFarewell = isSigning && text !== ''
    // A label on a line of its own heads the paragraph below it.
    const followsLabel = last !== undefined && last.text.replace(LABEL, '') === ''
    if (!text || isSigning || GREETING.test(text) || SOURCE_LINE.test(text)) isOpen = false
    else {
      if (last && (followsLabel || (isOpen && !LABEL.test(text))))
        last.text = item[field].slice(last.start, start + text.length)
      else found.push({ item, evidence: item.id, field, start, text })
      isOpen = true
    }
  }
  return found
}

function isNameOf({ author }: Item, text: string): boolean {
  return text !== '' && [author, ...author.split(' ')].includes(text.replace(/^[-–~/]\s?/, ''))
}

function termsOf(text: string): Set<string> {
  return new Set(contentWords(text).flatMap(({ raw, key }) => (raw.length > 3 ? key : [])))
}

/** Of the first message that asks anything, the question whose words the rest of the thread takes up most. */
function questionIn(items: Item[], paragraphs: Paragraph[]): string | null {
  const askedIn = (item: Item): string[] =>
    paragraphs.filter((paragraph) => paragraph.item === item).flatMap(({ text }) => questionsOf(text))
  // Where the opening message is missing, the first reply's quotes are all that is left of it.
  const quoted = (items[0]?.parts ?? [])
    .filter(({ kind }) => kind === 'quote')
    .flatMap(({ text }) => questionsOf(text.replace(/^[> ]+/gm, '')))
  const asker = items.find((item) => askedIn(item).length > 0)
  const asked = asker && (asker === items[0] || quoted.length === 0) ? askedIn(asker) : quoted
  const subject = readSubject(items[0]?.title ?? '').bare
  const named = termsOf(subject)
  const discussed = termsOf(paragraphs.flatMap(({ item, text }) => (item === asker ? [] : text)).join(' '))
  const weightOf = (term: string): number[] => [
    WORD_WEIGHTS.any,
    discussed.has(term) ? WORD_WEIGHTS.discussed : 0,
    named.has(term) ? WORD_WEIGHTS.inSubject : 0,
  ]
  const weight = (question: string): number =>
    [...termsOf(question)].flatMap(weightOf).reduce((sum, part) => sum + part, 0)
  return asked.toSorted((a, b) => weight(b) - weight(a))[0] ?? (subject || null)
}

/** Each run of questions in a paragraph. A short one leans on the sentence before it. */
function questionsOf(paragraph: string): string[] {
  const withoutHeading = paragraph.replace(/^.{0,80}\b(table|tisch) \d.{0,60}[^.?!]\n|^.*:\n/i, '')
  const sentences = oneLine(withoutHeading).split(SENTENCE_END)
  const asks = (at: number): boolean =>
    /\?["”)]?$/.test(sentences[at] ?? '') && !mailAddressIn(sentences[at]?.slice(0, 2000) ?? '')
  return sentences.flatMap((sentence, first) => {
    if (!asks(first) || asks(first - 1)) return []
    let end = first
    while (asks(end)) end++
    const from = sentence.length < SHORT * 1.5 ? Math.max(0, first - 1) : first
    return sentences.slice(from, end).join(' ').slice(0, 2000)
  })
}

/** From 3, for a text that calls itself a conclusion, down to 0 for one that is none. */
function conclusiveness(text: string): number {
  if (LABEL.test(text) || CUE.test(text)) return 3
  if (plainVerdict(text)) return 2
  return text.length >= SHORT && !ASSENT.test(text) ? 1 : 0
}

function conclusionsIn(paragraphs: Paragraph[]): Conclusion[] {
  const fit = paragraphs
    .filter(({ item, text }) => item.kind !== 'question' && text.length <= MAX_EXCERPT)
    .filter(({ text }) => !text.endsWith('?') && !mailAddressIn(text) && text.replace(LABEL, '') !== '')
    .reverse()
  const opener = paragraphs.find(({ item }) => item.kind === 'mail')?.item
  const hasReplies = fit.some(({ item }) => item.kind === 'mail' && item !== opener)
  const rankOf = ({ item, text }: Paragraph): number => {
    const rank = conclusiveness(text)
    // What was decided at the table is provisional, and an opening message sets out the matter, so a reply comes first.
    return item.kind === 'note' || (item === opener && hasReplies) ? rank / 4 : rank
  }
  const ranked = fit.filter((paragraph) => rankOf(paragraph) > 0).sort((a, b) => rankOf(b) - rankOf(a))
  return ranked.slice(0, MAX_CONCLUSIONS).map(({ item: _item, ...passage }) => {
    const answer = capitalise(oneLine(passage.text.replace(LABEL, '')))
    return { passage, answer, verdict: plainVerdict(answer) }
  })
}
