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

const LABEL =
  /^\W{0,3}(so,? )?((final |proposed |our )?(ruling|verdict|decision|conclusion|summary|consensus)|to (sum up|summari[sz]e)|in summary|entscheid(ung)?|beschluss|fazit|ergebnis|urteil|zusammenfassung|zusammengefasst|am tisch entschieden?|decided at the table|münzwurf|coin toss)([ ,]{1,2}[\p{L} ]{1,20}:|\s?[:,–-])\s*/iu
const CUE =
  /\b(we (therefore )?(rule|decide|conclude)|so,? the (ruling|answer)|the (ruling|consensus) is|wir (entscheiden|beschliessen|halten fest)|damit gilt|es gilt also|angenommen mit)\b/i
const SOURCE_LINE = /^(sources?|quellen?)\s?:/i
/** An abbreviation's full stop ends no sentence. */
const SENTENCE_END = /(?<=[.?!…])(?<!\b(?:pp?|pg|[Ss]|e\.g|i\.e|z\.B|lt|vgl|cf|vs|Nr|bzw)\.)\s+(?=[\p{Lu}"“])/u
const SHORT = 45
const MAX_CONCLUSIONS = 3

/** What the evidence seems to ask, conclude and cite. `items` are in the order in which they were written. */
export function suggest(register: Register, items: Item[]): Suggestions {
  const said = items.filter(
    ({ kind, title, text }) =>
      kind !== 'page' && !(kind === 'mail' && text.length < 500 && AWAY.test(`${title} ${text}`)),
  )
  const paragraphs = said.flatMap(paragraphsOf)
  return {
    question: questionIn(said, paragraphs),
    conclusions: conclusionsIn(paragraphs),
    citations: findCitations(
      register,
      said.flatMap(({ text, translation }) => [text, translation]),
    ),
  }
}

interface Paragraph extends Passage {
  item: Item
}

/** Without greetings and farewells. A translation is preferred, since someone made it for this. */
function paragraphsOf(item: Item): Paragraph[] {
  const field: TextField = item.translation ? 'translation' : 'text'
  const found: Paragraph[] = []
  let [offset, isOpen, isAfterFarewell] = [0, false, false]
  for (const line of item[field].split('\n')) {
    const [last, text] = [found.at(-1), line.trim()]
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
    paragraphs.filter((own) => own.item === item).flatMap(({ text }) => questionsOf(text))
  // Where the opening message is missing, the first reply's quotes are all that is left of it.
  const quoted = (items[0]?.parts ?? [])
    .filter(({ kind }) => kind === 'quote')
    .flatMap(({ text }) => questionsOf(text.replace(/^[> ]+/gm, '')))
  const asker = items.find((item) => askedIn(item).length > 0)
  const asked = asker && (asker === items[0] || quoted.length === 0) ? askedIn(asker) : quoted
  const subject = readSubject(items[0]?.title ?? '').bare
  const [named, discussed] = [
    termsOf(subject),
    termsOf(paragraphs.flatMap(({ item, text }) => (item === asker ? [] : text)).join(' ')),
  ]
  const weight = (question: string): number =>
    [...termsOf(question)].reduce(
      (sum, term) => sum + 0.2 + Number(discussed.has(term)) + 2 * Number(named.has(term)),
      0,
    )
  return asked.toSorted((a, b) => weight(b) - weight(a))[0] ?? (subject || null)
}

/** Each run of questions in a paragraph. A short one leans on the sentence before it. */
function questionsOf(paragraph: string): string[] {
  const sentences = oneLine(paragraph.replace(/^.{0,80}\b(table|tisch) \d.{0,60}[^.?!]\n|^.*:\n/i, '')).split(
    SENTENCE_END,
  )
  const asks = (at: number): boolean =>
    /\?["”)]?$/.test(sentences[at] ?? '') && !mailAddressIn(sentences[at]?.slice(0, 2000) ?? '')
  return sentences.flatMap((sentence, first) => {
    if (!asks(first) || asks(first - 1)) return []
    let end = first
    while (asks(end)) end++
    return sentences
      .slice(sentence.length < SHORT * 1.5 ? Math.max(0, first - 1) : first, end)
      .join(' ')
      .slice(0, 2000)
  })
}

function conclusionsIn(paragraphs: Paragraph[]): Conclusion[] {
  const fit = paragraphs
    .filter(
      ({ item, text }) =>
        item.kind !== 'question' && text.length <= MAX_EXCERPT && !text.endsWith('?') && !mailAddressIn(text),
    )
    .filter(({ text }) => text.replace(LABEL, '') !== '')
    .reverse()
  const opener = paragraphs.find(({ item }) => item.kind === 'mail')?.item
  const hasReplies = fit.some(({ item }) => item.kind === 'mail' && item !== opener)
  const rankOf = ({ item, text }: Paragraph): number => {
    const rank =
      LABEL.test(text) || CUE.test(text)
        ? 3
        : plainVerdict(text)
          ? 2
          : text.length >= SHORT && !ASSENT.test(text)
            ? 1
            : 0
    // What was decided at the table is provisional, and an opening message sets out the matter, so a reply comes first.
    return item.kind === 'note' || (item === opener && hasReplies) ? rank / 4 : rank
  }
  const ranked = fit.filter((own) => rankOf(own) > 0).sort((a, b) => rankOf(b) - rankOf(a))
  return ranked.slice(0, MAX_CONCLUSIONS).map(({ item: _item, ...passage }) => {
    const answer = capitalise(oneLine(passage.text.replace(LABEL, '')))
    return { passage, answer, verdict: plainVerdict(answer) }
  })
}
