import { isEqual } from '../canonical-json'
import { parseInput } from '../input'
import { wordingKey } from '../ledger/term-history'
import type { View } from '../ledger/view'
import type { Message } from '../messages/message'
import { msg } from '../messages/message'
import type { Term } from '../register/items'
import { ITEM_SCHEMAS } from '../register/items'
import type { RichText } from '../richtext/nodes'
import { nameKey, slugify } from '../text'
import { atLine } from './groups'
import type { RegisterDraft } from './register-draft'
import { isAwaited, nameOfId, newTerm } from './subjects'

/** A card, unit or spell as a list states it. An optional field is absent where the list says nothing of it. */
export interface FileTerm {
  line: number
  /** It has at least one of these two. */
  externalId?: string
  name?: string
  aliases: string[]
  text?: RichText
  set?: string
  /** An https address, a stored picture's name, or the path of a file that may have come with the list. */
  picture?: string
  translations: Record<string, { name?: string; text?: RichText }>
}

/** `amended` is any change but a new wording. `stale` is a text that the term had before, which is not taken. */
export const TERM_OUTCOMES = ['created', 'reworded', 'translated', 'amended', 'unchanged', 'stale', 'removed'] as const

export interface TermResult {
  /** Null where an archivist has removed it. */
  term: string | null
  outcome: (typeof TERM_OUTCOMES)[number]
  warning?: Message
}

export interface TermChoices {
  /** The list is a translation into this language. */
  language?: string
  date: string | null
  /** Take a text that the term had before, too. */
  takesStale: boolean
}

/** A translation renames most things, and a newer list hardly any. With fewer matches than this, nothing is concluded. */
const MIN_MATCHES_TO_DOUBT = 3

/** Whether most of the terms that the list has the ids of have another name in it. */
export function seemsTranslated(draft: RegisterDraft, listed: FileTerm[]): boolean {
  const known = listed.flatMap(({ externalId, name }) => {
    const term = draft.termWithId(externalId ?? '')
    return name && term?.text && !term.isRemoved ? [nameKey(term.name) !== nameKey(name)] : []
  })
  return known.length >= MIN_MATCHES_TO_DOUBT && known.filter(Boolean).length > known.length / 2
}

/**
 * Puts listed terms into the draft. Each is the term with its id, or else the one with its name. Only what a list
 * states is changed.
 */
export function fileTerms(
  view: View,
  draft: RegisterDraft,
  listed: { term: FileTerm; file: string; choices: TermChoices }[],
): Map<FileTerm, TermResult> {
  const results = new Map<FileTerm, TermResult>()
  /** What this import has said of each term, by its id. */
  const stated = new Map<string, FileTerm>()
  // Those with a known id go first, so that no namesake takes their terms.
  const hasKnownId = ({ term }: (typeof listed)[number]): number =>
    Number(Boolean(draft.termWithId(term.externalId ?? '')))
  const inOrder = listed.toSorted(
    (a, b) =>
      Number(Boolean(a.choices.language)) - Number(Boolean(b.choices.language)) || hasKnownId(b) - hasKnownId(a),
  )
  for (const { term, file, choices } of inOrder) {
    const result = atLine({ file, line: term.line }, () =>
      choices.language
        ? fileTranslation(draft, term, choices.language)
        : fileOriginal(view, draft, named(draft, term), choices, stated),
    )
    const isNameless = !term.name && !choices.language && result.outcome === 'created'
    results.set(
      term,
      isNameless ? { ...result, warning: msg('import.termNamedAfterId', { id: term.externalId }) } : result,
    )
  }
  return results
}

type NamedTerm = FileTerm & { name: string }

/** One that is listed with no name keeps the name that it has, or is named after its id. */
function named(draft: RegisterDraft, listed: FileTerm): NamedTerm {
  const { externalId = '' } = listed
  return { ...listed, name: listed.name ?? draft.termWithId(externalId)?.name ?? nameOfId(externalId) }
}

function fileOriginal(
  view: View,
  draft: RegisterDraft,
  listed: NamedTerm,
  choices: TermChoices,
  stated: Map<string, FileTerm>,
): TermResult {
  const found = findTerm(draft, listed)
  if (found?.isRemoved) return { term: null, outcome: 'removed' }
  if (found && isMergedAway(view, listed, found)) {
    const warning = msg('import.termWasMerged', { name: listed.name, into: found.name })
    return { term: found.id, outcome: outcomeOf(view, found), warning }
  }
  const rival = found && stated.get(found.id)
  const hasOtherText = rival?.text && listed.text && wordingKey(rival.text) !== wordingKey(listed.text)
  if (found && hasOtherText && rival.externalId === listed.externalId && listed.externalId)
    return { term: found.id, outcome: 'unchanged', warning: msg('import.termListedTwice', { name: listed.name }) }
  const isNamesake = found && hasOtherText && !found.externalIds?.includes(listed.externalId ?? '')
  const known = isNamesake ? draft.item('terms', draft.find('terms', distinctName(listed)) ?? '') : found
  const term = known
    ? atOwnAddress(draft, known, listed)
    : newTerm(draft, { name: isNamesake ? distinctName(listed) : listed.name })
  // A reprint adds its id, and the first entry says the rest.
  const said = stated.has(term.id) ? { ...listed, text: undefined, set: undefined, picture: undefined } : listed
  if (!stated.has(term.id)) stated.set(term.id, listed)
  const isStale = !choices.takesStale && hadText(view, term, said.text)
  const revised = revisedTerm(draft, term, isStale ? { ...said, text: undefined } : said, choices.date)
  if (!isEqual(revised, term)) draft.put('terms', revised)
  const outcome = isStale ? 'stale' : outcomeOf(view, revised)
  const isUntaken = hasOtherText && !isNamesake
  const warning = isNamesake
    ? msg('import.termHasNamesake', { name: listed.name, as: term.name })
    : isUntaken && msg('import.termListedTwice', { name: listed.name })
  return { term: term.id, outcome, ...(warning && !(isNamesake && known) && { warning }) }
}

/** Where rulings have made a term of the new id, and the name is another term's, the two become one. */
function findTerm(draft: RegisterDraft, { externalId, name }: NamedTerm): Term | undefined {
  const namesake = draft.item('terms', draft.find('terms', name) ?? '')
  const identified = externalId ? draft.termWithId(externalId) : undefined
  if (identified && namesake && namesake !== identified && isAwaited(identified) && !identified.isRemoved) {
    const externalIds = [...(namesake.externalIds ?? []), ...(identified.externalIds ?? [])]
    draft.put('terms', { ...identified, mergedInto: namesake.id })
    draft.put('terms', { ...namesake, externalIds })
    return draft.item('terms', namesake.id)
  }
  const alike = [name, externalId ?? name].map((text) => draft.termLike(text))
  return identified ?? namesake ?? alike.find((term) => term && (term.isRemoved || isAwaited(term)))
}

/** Whether the entry is that of a term which an archivist has merged into `found`, and whose text `found` did not take. */
function isMergedAway(view: View, { name }: NamedTerm, found: Term): boolean {
  const { mergedInto, text } = view.register.terms.get(slugify(name)) ?? {}
  if (!mergedInto || !text || !found.text || nameKey(name) === nameKey(found.name)) return false
  return wordingKey(text) !== wordingKey(found.text) && !hadText(view, found, text)
}

/** A term that rulings made of an id such as "c001" moves to the address of its name. The former address leads there. */
function atOwnAddress(draft: RegisterDraft, term: Term, { name }: NamedTerm): Term {
  const staysPut =
    !isAwaited(term) ||
    ['', term.id].includes(slugify(name)) ||
    ![undefined, term.id].includes(draft.find('terms', name))
  if (staysPut) return term
  const { id: _id, position: _position, mergedInto: _mergedInto, ...fields } = term
  const moved = newTerm(draft, { ...fields, name })
  draft.put('terms', { ...term, mergedInto: moved.id })
  draft.put('terms', moved)
  return moved
}

/** Tells a thing from another of its name. */
function distinctName({ name, externalId, set, line }: NamedTerm): string {
  return `${name} (${externalId ?? set ?? line})`
}

/** Whether the term had this wording once, and has another now. The list is then an older one. */
function hadText({ termHistories }: View, term: Term, text: RichText | undefined): boolean {
  const history = termHistories.get(term.id)
  if (!history || !text || !term.text) return false
  const key = wordingKey(text)
  return key !== wordingKey(term.text) && history.some((former) => wordingKey(former.text) === key)
}

function revisedTerm(draft: RegisterDraft, term: Term, listed: NamedTerm, date: string | null): Term {
  const { id, position, mergedInto, ...fields } = term
  const isFree = (name: string): boolean => [undefined, id].includes(draft.find('terms', name))
  // A name that an archivist has made an alias stays one.
  const isAlias = term.aliases.some((alias) => nameKey(alias) === nameKey(listed.name))
  const name = isFree(listed.name) && !isAlias ? listed.name : term.name
  const isFormerName = nameKey(name) !== nameKey(term.name) && term.text !== undefined
  const added = [...(isFormerName ? [term.name] : []), ...listed.aliases.filter(isFree)]
  const aliases = [...new Set([...term.aliases, ...added])].filter((alias) => alias !== name)
  const externalIds = [...new Set([...(term.externalIds ?? []), ...(listed.externalId ? [listed.externalId] : [])])]
  const isNewText = listed.text !== undefined && !isEqual(listed.text, term.text)
  const given = {
    ...fields,
    name,
    aliases,
    ...(externalIds.length > 0 && { externalIds }),
    ...(isNewText && { text: listed.text, textDate: date ?? undefined }),
    set: listed.set ?? term.set,
    picture: listed.picture ?? term.picture,
    translations: withTranslations(term, listed.translations, name),
  }
  return { ...parseInput(ITEM_SCHEMAS.terms, given), id, position, mergedInto }
}

function withTranslations({ translations }: Term, added: FileTerm['translations'], name: string): Term['translations'] {
  const merged = Object.entries(added).map(([language, given]) => {
    const had = translations?.[language]
    return [language, { name: given.name ?? had?.name ?? name, text: given.text ?? had?.text }]
  })
  return merged.length > 0 ? { ...translations, ...Object.fromEntries(merged) } : translations
}

/** A translation never changes the original. One that matches no term becomes a term, which a later list can name. */
function fileTranslation(draft: RegisterDraft, listed: FileTerm, language: string): TermResult {
  const { externalId, name, text } = named(draft, listed)
  const known = draft.termWithId(externalId ?? '') ?? draft.termLike(externalId ?? name)
  if (known?.isRemoved) return { term: null, outcome: 'removed' }
  const isTaken = draft.find('terms', name) !== undefined
  const term =
    known ??
    newTerm(draft, {
      name: isTaken ? distinctName({ ...listed, name }) : name,
      externalIds: externalId ? [externalId] : undefined,
    })
  const { shape } = ITEM_SCHEMAS.terms
  const translations = parseInput(
    shape.translations,
    withTranslations(term, { [language]: { name: listed.name, text } }, term.name),
  )
  if (isEqual(translations, term.translations)) return { term: term.id, outcome: 'unchanged' }
  draft.put('terms', { ...term, translations })
  if (known) return { term: term.id, outcome: 'translated' }
  return { term: term.id, outcome: 'created', warning: msg('import.translationOfNothing', { name }) }
}

function outcomeOf({ register }: View, term: Term): TermResult['outcome'] {
  const before = register.terms.get(term.id)
  if (!before || (isAwaited(before) && !isEqual(before, term))) return 'created'
  if (isEqual(before, term)) return 'unchanged'
  return before.text && term.text && wordingKey(before.text) !== wordingKey(term.text) ? 'reworded' : 'amended'
}
