import { headerKey } from './columns'

const WORDING = '( (text|wording|value|version|rule|wortlaut|fassung|wert))?'
const OLD = 'old|original|previous|printed|former|incorrect|wrong|alt(er?)?|bisher(iger?)?|falsch'
const NEW = 'new|updated?|corrected|revised|amended|correct|current|errata|erratad?ed|neu(er?)?|richtig'

/** The names of each part of an erratum, as a table's header or as a label before it. They are matched by `nameKey`. */
const FIELDS = {
  old: `(${OLD})${WORDING}|was|before|(currently |it |(the )?(card|book|text) )?(reads|read|says)|as printed|misprint|error|vorher`,
  new: `(${NEW})${WORDING}|now|after|(it )?(should|now) (reads?|be|say)|change|changed? to|replace(ment| with)|corrections?|erratum|korrektur|anderung|nachher`,
  page: 'pages?|pg|p|seiten?',
  book: 'book|publication|product|document|buch',
  date: 'date|datum',
  title:
    'card|unit|name|card name|unit name|card id|unit id|title|titel|subject|item|rule|section|location|entry|where|karte|einheit|stelle',
}
export type ErratumField = keyof typeof FIELDS

const PATTERNS = Object.entries(FIELDS).map(
  ([field, names]) => [field as ErratumField, new RegExp(`^(${names})$`)] as const,
)

export function erratumFieldNamed(name: string): ErratumField | null {
  const key = headerKey(name, 40)
  return PATTERNS.find(([, pattern]) => pattern.test(key))?.[0] ?? null
}

/** The name of a column of errata beside columns of rulings. */
export const ERRATA_COLUMN = /^\s*errat(a|um)\s*$/i

/** Only a table of errata has a column of this name. "New" or "After" alone could head anything. */
const SURE = /errat|correct|korrekt|should|text|wording|wortlaut|change/i

/** What each column holds, if the header is that of a table of errata. */
export function guessErratumFields(header: string[]): (ErratumField | null)[] | null {
  const fields = header.map(erratumFieldNamed)
  const wording = header[fields.indexOf('new')]
  if (wording === undefined || header.some((name) => /^(questions?|fragen?|answers?|rulings?)$/i.test(name)))
    return null
  // Beside the new wording, plain "Text" is the old.
  const plain = header.findIndex((name) => /^(card )?(text|wording)$/i.test(name))
  if (plain >= 0 && !fields.includes('old') && /change|correct|should|new/i.test(wording)) fields[plain] = 'old'
  const isPlaced = fields.includes('title') || fields.includes('page')
  const hasOld = fields.includes('old')
  return (hasOld && (isPlaced || header.length > 2)) || (isPlaced && SURE.test(wording)) ? fields : null
}
