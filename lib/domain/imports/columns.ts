import { nameKey } from '../text'

/** What a column can hold, with the names that people give it, the surest first. Its label is "column.NAME". */
const COLUMN_FIELDS = {
  question: 'question|frage|regelfrage|q|f|query|issue|problem|situation|pregunta|domanda|title|titel',
  answer:
    'answer|antwort|ruling|entscheidung|entscheid|a|response|reponse|respuesta|risposta|clarification|klarstellung|resolution|statement|decision|text|body|content|rule|regel',
  reason: 'explanation|reason|reasoning|rationale|details|begrundung|begruendung|erklarung|erlauterung',
  section:
    'section|subsection|sub section|category|subcategory|sub category|kategorie|unterkategorie|abschnitt|unterabschnitt|chapter|kapitel|topic|subtopic|thema|bereich|rubrik|phase|part|group|gruppe|faction|army|armee|theme|tema|categorie|categoria|seccion|sezione',
  subject: 'subject|card|card name|karte|unit|einheit',
  subjectId: 'card id|card code|unit id|unit code|term id|subject id|karten id',
  source: 'source|quelle|citation|reference|ref|referenz|fundstelle|beleg|book|buch|link|url',
  page: 'page|seite|pg',
  date: 'decided|date|datum|entschieden|entscheiddatum|published at|published|year|jahr',
  authority: 'authority|instanz',
  verdict: 'verdict',
  note: 'note|archivists note|anmerkung|bemerkung|notiz|comment|kommentar|remark|override|exception',
  terms: 'term|tag|keyword|stichwort|stichworte|schlagwort|schlagworte|begriff|begriffe',
  id: 'id',
  status: 'status',
  formatted: 'formatted answer|answer markdown',
} as const

export type ColumnField = keyof typeof COLUMN_FIELDS
export const COLUMN_FIELD_NAMES = Object.keys(COLUMN_FIELDS) as ColumnField[]

/** These can be spread over several columns. */
const REPEATABLE: ColumnField[] = ['reason', 'section', 'source', 'note', 'terms']
const RANKED = COLUMN_FIELD_NAMES.flatMap((field) =>
  COLUMN_FIELDS[field].split('|').map((name, rank) => ({ field, name, rank })),
)
const BY_NAME = new Map(RANKED.map((guess) => [guess.name, guess]))
/** Beside another word, as in "Official answer", only the names that mean one thing count. */
const SURE = /^(question|frage|answer|antwort|source|quelle|date|datum|category|kategorie|section)$/
export const NOT_CONTENT = /^(id|no|nr|number|nummer|by|von|author|count|type|status)$/

/** "Old answer" is never the answer. */
export const FORMER = /^(old|previous|prior|former|original|alte?|alter|bisherige?r?)$/

/** The rank of such a guess, which is worse than that of any whole name. */
const PARTIAL_RANK = 50

export interface Column<Field = ColumnField> {
  name: string
  field: Field | null
  /** Of a term's name or text in another language. */
  language?: string
  /** Its first value. */
  sample: string
}

/** Guesses what a column holds from its header. A lower rank is a surer guess. */
export function guessField(header: string): { field: ColumnField; rank: number } | null {
  const key = headerKey(header)
  const known = (name: string): (typeof RANKED)[number] | undefined =>
    BY_NAME.get(name) ??
    (name.length > 3 ? (BY_NAME.get(name.replace(/(s|n)$/, '')) ?? BY_NAME.get(name.replace(/en$/, ''))) : undefined)
  const exact = known(key)
  if (exact) return exact
  const words = key.split(' ')
  if (words.some((word) => FORMER.test(word))) return null
  if (words.length > 3 || /[?.!]$/.test(header) || words.some((word) => NOT_CONTENT.test(word))) return null
  const found = words.flatMap((word) => known(word) ?? []).filter(({ name }) => SURE.test(name))
  const best = found.find(({ field }) => field === 'date' || field === 'source') ?? found[0]
  return best ? { field: best.field, rank: PARTIAL_RANK } : null
}

/** Guesses what each column holds. Where two would hold the same thing, the one with the surer name does. */
export function guessFields(headers: string[]): (ColumnField | null)[] {
  const guesses = headers.map(guessField)
  const fields = guesses.map((guess, column) => {
    if (!guess || REPEATABLE.includes(guess.field)) return guess?.field ?? null
    const isBeaten = guesses.some(
      (other, at) => other?.field === guess.field && (other.rank - guess.rank || at - column) < 0,
    )
    return isBeaten ? null : guess.field
  })
  // Beside a card or a question, a "comment" or an "explanation" is the ruling itself.
  const comment = fields.includes('answer')
    ? -1
    : headers.findIndex((header) => /^(comment|kommentar)$/i.test(header) || guessField(header)?.field === 'reason')
  return fields.map((field, column) => (column === comment ? 'answer' : field))
}

/** A longer text is a sentence in a first row, and no column's name. */
const MAX_HEADER = 60

/** Gives a column's name as `nameKey` does, with "cardId" as two words. Empty if it is too long for a name. */
export function headerKey(header: string, maxLength = MAX_HEADER): string {
  return header.length > maxLength ? '' : nameKey(header.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '))
}
