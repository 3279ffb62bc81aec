export type Field = 'question' | 'answer' | 'source' | 'note' | 'date' | 'subject' | 'id'

/** What opens a line and may say which part of an entry follows. Whether it does depends on the lines around. */
export interface Marker {
  field: Field
  /** As written: "Q", "Ruling". */
  word: string
  /** The mark after it. */
  sign: string
  /** The marker's length, with any bullet or number before it and the space after it. */
  length: number
  /** It could as well be the start of a sentence. */
  weak: boolean
}

const WORDS: Record<Field, string> = {
  question: 'question|frage|pregunta|pergunta|domanda|vraag|pytanie|fråga|spørgsmål|spørsmål|kysymys|вопрос|q|f',
  answer:
    'answer|ruling|antwort|entscheidung|réponse|respuesta|resposta|risposta|antwoord|odpowiedź|svar|vastaus|ответ|a|r',
  source: 'sources?|quellen?|references?|ref|fuente|fonte|s',
  note: "archivist(?:['’]s)? note|editor['’]s note|anmerkung der redaktion",
  date: 'decided|date|datum',
  subject: 'filed under',
  id: 'ruling id',
}
const FIELDS = Object.keys(WORDS) as Field[]
/** A bullet or a number before the marker: "• Q:", "12. Q:" or "1.2.3 Q:". */
const PREFIX = String.raw`(?:[•*-]\s{0,4}|\d{1,4}(?:[.)]|(?:\.\d{1,3}){1,3}\.?)\s{1,4})?`
/** A number after the marker: "Q12", "Q #12" or "Q 1.2". */
const NUMBER = String.raw`\s?#?\d{1,4}(?:\.\d{1,3}){0,3}`
const SIGNS = [
  String.raw`\s?[:：]`, // "Q:"
  String.raw`\.:?(?!\p{L}\.|\.)`, // "Q.", but not "a.k.a." or "A..."
  '[),．）]', // "Q)", and the full-width signs of Chinese and Japanese
  String.raw`\s[-–—](?=\s)`, // "Q - "
  String.raw`(?<=\d)(?=\s\p{L})`, // "Q1 Can"
  String.raw`(?=\s\([^()]{1,40}\):)`, // "Q (2004):"
].join('|')
/** It has one group for each field's words, then one for the number and one for the sign. */
const MARKER = new RegExp(
  String.raw`^${PREFIX}(?:${FIELDS.map((field) => `(${WORDS[field]})`).join('|')})(${NUMBER})?(${SIGNS})\s*`,
  'iu',
)

export function markerIn(text: string): Marker | null {
  const match = MARKER.exec(text.slice(0, 200))
  if (!match) return null
  const found = match.slice(1, 1 + FIELDS.length).findIndex(Boolean)
  const field = FIELDS[found] as Field
  const word = match[found + 1] as string
  const [number, mark = ''] = match.slice(1 + FIELDS.length)
  const sign = /[:：]/.test(mark) ? ':' : mark.trim().normalize('NFKC')
  if (
    (sign === '' && word.length > 1 && field !== 'question') ||
    (number && field !== 'question' && field !== 'answer') ||
    (sign === ',' && word !== 'Q')
  )
    return null
  const weak = sign !== ':' && (word.length > 1 || !/[.)]/.test(sign))
  return { field, word, sign, length: match[0].length, weak }
}

/** Where a marker stands in the middle of a line: "…twice? A: No. Source: Rulebook". */
export const INNER_ANSWER = /(?<=\?["”’)]?\s{1,3})(?:A|R|Answer|Ruling|Antwort)\s?:/g
export const INNER_SOURCE = /(?<=[.!?]["”’)]?\s{1,3})(?:Sources?|Quellen?):\s/g

/** "Yes", "Note:", "Designer's note", "Example" and the like, in English and German. */
const ASIDE =
  /^(yes|no|ja|nein|(\S+ )?notes?|nb|examples?|exceptions?|edit|update|important|hinweis|beispiele?|ausnahmen?|anmerkung)\W{0,3}$/i

/** A label that carries on an answer rather than starting something new. */
export function isAside(label: string): boolean {
  return ASIDE.test(label.trim())
}
