export type Field = 'question' | 'answer' | 'source' | 'note' | 'date'

/** What opens a line and may say which part of an entry follows. Whether it does depends on the lines around. */
export interface Marker {
  field: Field
  /** As written: "Q", "Ruling". */
  word: string
  /** The mark after it. */
  sign: string
  /** Of the marker, with any bullet or number before it and the space after it. */
  length: number
  /** It could as well be the start of a sentence. */
  weak: boolean
}

const WORDS: Record<Field, string> = {
  question: 'question|frage|pregunta|domanda|vraag|q|f',
  answer: 'answer|ruling|antwort|entscheidung|réponse|respuesta|risposta|antwoord|a|r',
  source: 'sources?|quellen?|references?|ref|fuente|fonte|s',
  note: "archivist(?:['’]s)? note|editor['’]s note|anmerkung der redaktion",
  date: 'decided|date|datum',
}
const FIELDS = Object.keys(WORDS) as Field[]
const PREFIX = String.raw`(?:[•*-]\s{0,4}|\d{1,4}(?:[.)]|(?:\.\d{1,3}){1,3}\.?)\s{1,4})?`
const NUMBER = String.raw`\s?#?\d{1,4}(?:\.\d{1,3}){0,3}`
const MARKER = new RegExp(
  String.raw`^${PREFIX}(?:${FIELDS.map((field) => `(${WORDS[field]})`).join('|')})(${NUMBER})?(\s?:|\.:?(?!\p{L}\.|\.)|[),]|\s[-–—](?=\s)|(?<=\d)(?=\s\p{L})|(?=\s\([^()]{1,40}\):))\s*`,
  'iu',
)

export function markerIn(text: string): Marker | null {
  const match = MARKER.exec(text.slice(0, 200))
  if (!match) return null
  const found = match.slice(1, 1 + FIELDS.length).findIndex(Boolean)
  const [field, word] = [FIELDS[found] as Field, match[found + 1] as string]
  const [number, mark = ''] = match.slice(1 + FIELDS.length)
  const sign = mark.includes(':') ? ':' : mark.trim()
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
export const INNER_ANSWER = /(?<=\?["”’)]?\s{1,3})(?:A|Answer|Ruling|Antwort)\s?:/g
export const INNER_SOURCE = /(?<=[.!?]["”’)]?\s{1,3})(?:Sources?|Quellen?):\s/g

/** A label that carries on an answer rather than starting something new. */
export function isAside(label: string): boolean {
  return /^(yes|no|ja|nein|(\S+ )?notes?|nb|examples?|exceptions?|edit|update|important|hinweis|beispiele?|ausnahmen?|anmerkung)\W{0,3}$/i.test(
    label.trim(),
  )
}
