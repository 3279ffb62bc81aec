import { findCitations } from '../citations/find'
import type { Register } from '../register/items'
import type { Verdict } from '../rulings/content'
import { plainVerdict } from '../rulings/verdict'
import { capitalise, oneLine } from '../text'
import { MAX_EXCERPT, mailAddressIn, type Passage } from './excerpt'
import { type Item, isCitable, type TextField } from './item'
import { readSubject } from './threads'

export interface Suggestions {
  question: string | null
  /** The passage that concludes the matter, and the same words made fit for an answer. */
  conclusion: { passage: Passage; answer: string; verdict: Verdict | null } | null
  citations: string[]
}

const LABEL =
  /^\W{0,3}((final |proposed |our )?(ruling|verdict|decision|conclusion|summary|consensus)|to sum up|in summary|entscheid(ung)?|beschluss|fazit|ergebnis|urteil|zusammenfassung|zusammengefasst|am tisch entschieden?|decided at the table|münzwurf|coin toss)\s?[:,–-]\s*/iu
const CUE =
  /\b(we (therefore )?(rule|decide|conclude)|to (sum up|summari[sz]e)|so,? the (ruling|answer)|the (ruling|consensus) is|wir (entscheiden|beschliessen|halten fest)|damit gilt|es gilt also|angenommen mit)\b/i
const GREETING = /^(hi|hello|hey|dear|hallo|hoi|liebe[rs]?|salü|sali|grüezi|guten|moin)\b[^.?]{0,30}$/iu
const FAREWELL =
  /^(regards|(best|kind) (regards|wishes)|best,|cheers|thanks|thank you|gr(ü|ue|u)(ss|ß)\S*|\S+ grü(ss|ß)e|danke|merci|lg|mfg)(?!\p{L})[^.?]{0,30}$/iu
const ASSENT =
  /^(\+1|agreed?|i agree|seconded|same here|fine|ok(ay)?|thanks|sounds good|einverstanden|danke|genau|stimmt)\b/i
const SOURCE_LINE = /^(sources?|quellen?)\s?:/i
/** An abbreviation's full stop ends no sentence. */
const SENTENCE_END = /(?<=[.?!…])(?<!\b(?:pp?|pg|[Ss]|e\.g|i\.e|z\.B|vgl|cf|vs|Nr|bzw)\.)\s+(?=[\p{Lu}"“])/u
const SHORT = 45

/** What the evidence seems to ask, conclude and cite. `items` are in the order of their dates. */
export function suggest(register: Register, items: Item[]): Suggestions {
  const said = items.filter((item) => item.kind !== 'page')
  const paragraphs = said.flatMap(paragraphsOf)
  return {
    question: questionIn(said, paragraphs),
    conclusion: conclusionIn(paragraphs),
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
    const isSigning: boolean = FAREWELL.test(text) || (isAfterFarewell && text.length < 30) || isNameOf(item, text)
    isAfterFarewell = isSigning
    if (!text || isSigning || GREETING.test(text) || SOURCE_LINE.test(text)) isOpen = false
    else if (last && isOpen && !LABEL.test(text)) last.text = item[field].slice(last.start, start + text.length)
    else {
      found.push({ item, evidence: item.id, field, start, text })
      isOpen = true
    }
  }
  return found
}

function isNameOf({ author }: Item, text: string): boolean {
  return text !== '' && [author, ...author.split(' ')].includes(text.replace(/^[-–~/]\s?/, ''))
}

function questionIn(items: Item[], paragraphs: Paragraph[]): string | null {
  // Where the opening message is missing, the first reply's quotes are all that is left of it.
  const quoted = items[0]?.parts?.filter((part) => !isCitable(part) && part.kind === 'quote') ?? []
  const texts = [...quoted.map(({ text }) => text.replace(/^[> ]+/gm, '')), ...paragraphs.map(({ text }) => text)]
  for (const text of texts) {
    const sentences = oneLine(text.replace(/^.{0,80}\b(table|tisch) \d.{0,60}[^.?!]\n|^.*:\n/i, '')).split(SENTENCE_END)
    const first = sentences.findIndex((sentence) => /\?["”)]?$/.test(sentence) && !mailAddressIn(sentence))
    if (first < 0) continue
    const last = sentences.findIndex((sentence, index) => index > first && !sentence.endsWith('?'))
    // A short question leans on the sentence before it.
    const from = (sentences[first] ?? '').length < SHORT * 1.5 ? Math.max(0, first - 1) : first
    return sentences
      .slice(from, last < 0 ? undefined : last)
      .join(' ')
      .slice(0, 2000)
  }
  return readSubject(items[0]?.title ?? '').bare || null
}

function conclusionIn(paragraphs: Paragraph[]): Suggestions['conclusion'] {
  const fit = paragraphs.filter(({ text }) => text.length <= MAX_EXCERPT && !mailAddressIn(text))
  // What was decided at the table is provisional, so a discussion's word comes first.
  const discussed = fit.filter(({ item }) => item.kind !== 'note' && item.kind !== 'question')
  const isAnswer = ({ text }: Paragraph): boolean => !text.endsWith('?') && !ASSENT.test(text)
  const labelled = (among: Paragraph[]): Paragraph | undefined =>
    among.findLast(({ text }) => LABEL.test(text) && text.replace(LABEL, '') !== '') ??
    among.findLast((own) => CUE.test(own.text) && !own.text.endsWith('?'))
  const lastSaid = (among: Paragraph[]): Paragraph | undefined =>
    among.findLast((own) => isAnswer(own) && (own.text.length >= SHORT || plainVerdict(own.text) !== null))
  const replies = discussed.filter(({ item }) => item !== discussed[0]?.item || discussed.at(-1)?.item === item)
  const chosen =
    labelled(discussed) ??
    lastSaid(replies) ??
    labelled(fit) ??
    lastSaid(fit.filter(({ item }) => item.kind !== 'question'))
  if (!chosen) return null

  const { item: _item, ...passage } = chosen
  const answer = capitalise(oneLine(passage.text.replace(LABEL, '')))
  return { passage, answer, verdict: plainVerdict(answer) }
}
