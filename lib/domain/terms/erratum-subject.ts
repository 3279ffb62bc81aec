// What an erratum is about, as its title says: "SKIFFS - Special Rules - Harpoon" is about the harpoon of skiffs.

import type { Ruling } from '../ledger/ruling'
import type { View } from '../ledger/view'
import { countCurrent } from '../precedent/listings'
import { allKeys, answerKeys, questionKeys, rulingsByQuestionKey } from '../precedent/word-index'
import type { Register, Term } from '../register/items'
import { sectionPath } from '../register/sections'
import type { Wording } from '../rulings/content'
import type { ErratumContent } from '../rulings/erratum'
import { inOrderOfId } from '../rulings/ids'
import { contentWords, keysIn } from '../words/tokenise'
import { termCalled } from './find-term'
import { outermostNamings, rulingsByTerm, subjectsOf, termsOf, textsOf } from './recognise'

/** One part of a title. */
interface Part {
  label: string
  keys: string[]
  /** The term that all of it names. */
  term?: Term
}

export interface Subject extends Part {
  /** The parts before it. Where it is a word that means little alone, a ruling must name one of these too. */
  within: Part[]
}

/** Words that say which passage of an entry is meant, and not what the entry is about. */
const PASSAGE_WORDS = new Set(
  keysIn(`special rules profiles summary options description entry text game errata erratum correction
  Sonderregeln Profil Profilwerte Übersicht Optionen Beschreibung Korrektur`),
)
/** The table of a term, as in "MISFIRE TABLE", is a passage of it too. */
const TABLE = /\s(tables?|charts?|tabellen?)$/i
const SEPARATOR = /\s[-–—>›]\s|:\s/

/** Gives the parts of a title that name something, the widest first. */
export function partsOfTitle(register: Register, title: string): Part[] {
  const parts: Part[] = []
  for (const written of title.split(SEPARATOR)) {
    const term = termCalled(register, written) ?? onlyTermIn(register, written.replace(TABLE, ''))
    const words = contentWords(written).filter(({ raw }) => /\p{L}/u.test(raw))
    const named = term ? words : words.slice(0, words.findLastIndex(({ key }) => !PASSAGE_WORDS.has(key)) + 1)
    const keys = named.map(({ key }) => key)
    const isKnown = parts.some((part) => keys.every((key) => part.keys.includes(key)))
    if (keys.length === 0 || isKnown) continue
    const label = written.slice(named[0]?.start, named.at(-1)?.end)
    parts.push(term ? { label: term.name, keys, term } : { label, keys })
  }
  return parts
}

/** The term that a text names with all of its words, as "THE SKIFFS" does "Skiff". */
function onlyTermIn(register: Register, text: string): Term | undefined {
  const [first] = outermostNamings(register, text)
  return first && !/\p{L}/u.test(keysIn(text.slice(0, first.start) + text.slice(first.end)).join(''))
    ? first.term
    : undefined
}

/** Gives the subject of a title: its last part that names something. */
function subjectOfTitle(register: Register, title: string): Subject | null {
  const term = termCalled(register, title)
  const parts = term ? [{ label: term.name, keys: keysIn(title), term }] : partsOfTitle(register, title)
  const last = parts.at(-1)
  return last ? { ...last, within: parts.slice(0, -1) } : null
}

/** A subject's name in a sentence. What is no term is quoted from the title. */
export function nameOfSubject({ label, term, within }: Subject): string {
  const name = [...within, { label }].map((part) => part.label).join(': ')
  return term && within.length === 0 ? name : `“${name}”`
}

/**
 * Where a ruling names a subject, if it does. The start of a plain statement counts as its question. An everyday word
 * counts for no more in the question than in the answer.
 */
export function whereNamed(view: View, subject: Subject, wording: Wording, id?: string): 'question' | 'answer' | null {
  const { register } = view
  const { term, keys, within } = subject
  if (id && term?.excluded?.includes(id)) return null
  const isTermNamed = term && termsOf(register, wording, id).includes(term)
  // A term that is recognised only in some spellings is left to that rule.
  const says = (text: readonly string[]): boolean =>
    (!term || (keys.length > 1 && (term.recognition ?? 'loose') === 'loose')) && hasRun(text, keys)
  const isAsked = says(questionKeys(wording)) || (isTermNamed && subjectsOf(register, wording, id).includes(term))
  if (!isAsked && !isTermNamed && !says(answerKeys(wording))) return null
  if (!term && keys.length === 1 && within.length === 0 && !isCapitalisedIn(wording, keys)) return 'answer'
  const needsContext = within.length > 0 && (term || keys.length === 1)
  if (needsContext && !within.some((part) => isInContext(view, part, wording, id))) return null
  return isAsked ? 'question' : 'answer'
}

/** A heading of one word, such as "RESULTS", is an everyday word wherever a ruling does not write it as a name. */
function isCapitalisedIn(wording: Wording, keys: string[]): boolean {
  return textsOf(wording).some((text) =>
    contentWords(text).some(({ raw, key }) => keys.includes(key) && /^\p{Lu}/u.test(raw)),
  )
}

function isInContext({ register }: View, { keys, term }: Part, wording: Wording, ruling: string | undefined): boolean {
  const sections = wording.sections.flatMap((id) => sectionPath(register, id)).map(({ name }) => keysIn(name))
  const isNamed = term !== undefined && termsOf(register, wording, ruling).includes(term)
  return isNamed || [allKeys(wording), ...sections].some((text) => hasRun(text, keys))
}

function hasRun(text: readonly string[], run: readonly string[]): boolean {
  return text.some((_, start) => run.every((key, offset) => text[start + offset] === key))
}

/** The subject of an erratum's title. One that was given its terms has none, since those say better what it is about. */
export function subjectOfErratum(register: Register, { terms, title = '' }: Titled): Subject | null {
  return terms ? null : subjectOfTitle(register, title)
}

export type Titled = Pick<ErratumContent, 'terms'> & Partial<Pick<ErratumContent, 'title'>>

/**
 * With more rulings asking about it than this share of all, a subject is a whole chapter, and an erratum concerns few of
 * them. The limit stays within these two counts, however small or large the archive is. Chosen by hand.
 */
const MAX_ASKING = { share: 0.03, least: 4, most: 12 }

export interface OnSubject {
  /** The current rulings that name it in their question, in order of id. */
  asking: Ruling[]
  /** Whether those are few enough that each may well be touched. */
  isNarrow: boolean
}

export function rulingsOnSubject(view: View, subject: Subject): OnSubject {
  const byWords = rulingsByQuestionKey(view).get(subject.keys.at(-1) ?? '') ?? []
  const byTerm = subject.term ? (rulingsByTerm(view).get(subject.term) ?? []) : []
  const asking = [...new Set([...byWords, ...byTerm])]
    .filter(({ id, content }) => whereNamed(view, subject, content, id) === 'question')
    .sort(inOrderOfId)
  const { share, least, most } = MAX_ASKING
  return { asking, isNarrow: asking.length <= Math.min(most, Math.max(least, share * countCurrent(view))) }
}

/**
 * Whether a ruling that names a subject is about it. That takes two of three signs: it names the subject in its question,
 * few rulings do, and it cites the erratum's place.
 */
export function isAboutSubject(named: 'question' | 'answer', isNarrow: boolean, citesPlace: boolean): boolean {
  return [named === 'question', isNarrow, citesPlace].filter(Boolean).length >= 2
}
