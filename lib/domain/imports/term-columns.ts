import { memoise, memoiseUpTo } from '../memoise'
import { t } from '../messages/message'
import { nameKey } from '../text'
import type { ColumnField } from './columns'
import { headerKey } from './columns'

/** What a column of a list of terms can hold, with the names that people give it, the surest first. */
const NAMES = {
  id: 'id|card id|unit id|code|card code|oracle id|uuid|xws|key|slug|identifier',
  name: 'name|title|card name|card title|unit name|spell name|titel|card|unit|spell|term|karte|einheit|nom|nombre|nome',
  text: 'text|oracle text|rules text|card text|ability|ability text|abilities|effect|rules|rule|special rules|description|desc|regeltext|beschreibung|effekt|texte|texto',
  set: 'set name|set|pack name|pack|expansion|card set|set id|set code|pack code|card set id|cycle|edition|product|erweiterung',
  picture:
    'picture|image|image url|img|imagesrc|image src|image uris normal|images large|images small|front image|art|artwork|bild',
  aliases: 'aliases|alias|other names|aka|also known as|nicknames',
} as const
export type TermField = keyof typeof NAMES
export const TERM_FIELDS = Object.keys(NAMES) as TermField[]

export interface TermColumn {
  field: TermField
  /** Set where it is a translation of the name or the text. */
  language?: string
}

/** Words what a column holds. An id is a term's in a list of terms, and otherwise a ruling's. */
export function columnLabel(field: ColumnField | TermField, isOfTerms: boolean): string {
  const ofTerm = isOfTerms && TERM_FIELDS.find((known) => known === field)
  return ofTerm ? t(`termColumn.${ofTerm}`) : t(`column.${field as ColumnField}`)
}

/** Columns that tell a list of a game's things from a list of rulings. */
const OF_A_THING =
  /\b(cost|points|faction|side|rarity|strength|power|toughness|attack|defen[cs]e|health|wounds|movement|level|school|colou?rs?|mana|deck limit|card type|subtypes?|traits|flavou?r|illustrator|artist|set|pack|expansion|image|picture|kosten|punkte|fraktion)\b/
const OF_A_RULING =
  /\b(questions?|fragen?|answers?|antwort|rulings?|clarifications?|errat(a|um)|verdict|entscheid(ung)?)\b/

const languageNames = memoise((locale: string) => new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' }))
/** The languages that a column is known by the name of. Any other needs its code. */
export const NAMED_LANGUAGES = 'de fr es it pt nl pl cs hu sv da fi ru uk ja ko zh'.split(' ')

function languageCalled(word: string): string | undefined {
  // "id" is also the code of Indonesian, and "no" that of Norwegian.
  if (/^[a-z]{2}$/.test(word)) return !/^(id|no)$/.test(word) && languageNames('en').of(word) ? word : undefined
  return NAMED_LANGUAGES.find((code) =>
    ['en', code].some((locale) => nameKey(languageNames(locale).of(code) ?? '') === word),
  )
}

/** Reads a header such as "title", "name_de", "translations.de.text" or "German name". A lower rank is a surer guess. */
const guessColumn = memoiseUpTo((header: string): Partial<TermColumn> & { rank: number } => {
  const ranked = (key: string): (TermColumn & { rank: number }) | undefined =>
    TERM_FIELDS.map((field) => ({ field, rank: NAMES[field].split('|').indexOf(key) })).find(({ rank }) => rank >= 0)
  const words = headerKey(header)
    .replace(/^(attributes|fields) /, '')
    .split(' ')
  const whole = ranked(words.join(' '))
  if (whole) return whole
  const language = words.map(languageCalled).find(Boolean)
  const rest = words.filter(
    (word) => !languageCalled(word) && !/^(translations?|i|18|n|locales?|localized)$/.test(word),
  )
  const { field, rank = 0 } = (language && ranked(rest.join(' ').replace(/^(name|title|text)s$/, '$1') || 'name')) || {}
  return field === 'name' || field === 'text' ? { field, rank, ...(language !== 'en' && { language }) } : { rank: 0 }
})

/** Guesses what each column holds. Where two would hold the same thing, the one with the surer name does. */
export function guessTermColumns(header: string[]): (TermColumn | null)[] {
  const guesses = header.map(guessColumn)
  return guesses.map(({ field, language, rank }, column) => {
    const isBeaten = guesses.some(
      (other, at) => other.field === field && other.language === language && (other.rank - rank || at - column) < 0,
    )
    return field && !isBeaten ? { field, ...(language && { language }) } : null
  })
}

export function isNameOfRuling(column: string): boolean {
  return OF_A_RULING.test(headerKey(column)) || /^[qa]$/i.test(column)
}

/** Whether a header could be that of cards, units or spells: it has a name, or an id and a text, and no ruling. */
export function mayBeHeaderOfTerms(header: string[]): boolean {
  const fields = guessTermColumns(header).map((column) => column?.field)
  return !header.some(isNameOfRuling) && (fields.includes('name') || (fields.includes('id') && fields.includes('text')))
}

/**
 * Whether it surely is: beside a name it has two more of their columns, or an id. With only an id, a title and a text,
 * the title may as well be a question.
 */
export function isHeaderOfTerms(header: string[]): boolean {
  if (header.some(isNameOfRuling)) return false
  const columns = guessTermColumns(header)
  const name = header[columns.findIndex((column) => column?.field === 'name' && !column.language)]
  const signs = header.filter((key, at) => OF_A_THING.test(headerKey(key)) || columns[at]?.language)
  const hasId = columns.some((column) => column?.field === 'id')
  const isPlain = signs.length > 0 || header.length === 2 || /name$/i.test(name ?? '')
  return name !== undefined && (signs.length >= 2 || (hasId && isPlain))
}
