import { parseInput } from '../input'
import { msg } from '../messages/message'
import { Refusal } from '../refusal'
import type { Term } from '../register/items'
import { ITEM_SCHEMAS, MAX_NAME } from '../register/items'
import { capitalise, oneLine } from '../text'
import type { RegisterDraft } from './register-draft'

/** The card, unit or other thing that a file lists a ruling under. It gives its id, its name, or both. */
export interface Subject {
  id?: string
  name?: string
}

/** "lantern_of_salt", "01003" or "core-12". A name has a capital or a space. */
const LOOKS_LIKE_ID = /^(?=.*[_\d])[a-z\d_-]+$/

export interface FiledSubject {
  /** Null where an archivist has removed that term. */
  term: string | null
  /** Its term's page is where readers look for it, so it needs no section. */
  hasPage: boolean
}

/**
 * Finds a subject's term. One that the register lacks is added. If it has only an id, it is named after that until a
 * list of terms gives it its name.
 */
export function fileSubject(draft: RegisterDraft, subject: Subject): FiledSubject {
  const isId = subject.name !== undefined && (LOOKS_LIKE_ID.test(subject.name) || draft.termWithId(subject.name))
  const { id, name } = isId ? { id: subject.id ?? subject.name, name: undefined } : subject
  const named = draft.item('terms', draft.findInAnyLanguage('terms', name ?? '') ?? '')
  const known = (id && draft.termWithId(id)) || (name && named) || draft.termLike(name ?? id ?? '')
  const hasPage = id !== undefined || (known ? known.text !== undefined : false)
  if (known?.isRemoved) return { term: null, hasPage }
  const term = known ?? newTerm(draft, { name: name ?? nameOfId(id ?? '') })
  if (id && !term.externalIds?.includes(id))
    draft.put('terms', {
      ...term,
      externalIds: parseInput(ITEM_SCHEMAS.terms.shape.externalIds, [...(term.externalIds ?? []), id]),
    })
  return { term: term.id, hasPage }
}

/** Adds a term for a thing of the game. Those are often named after everyday things, so it needs its capitals. */
export function newTerm(draft: RegisterDraft, fields: Partial<Term> & { name: string }): Term {
  if (fields.name.length > MAX_NAME)
    throw new Refusal('invalid', msg('import.nameTooLong', { kind: 'terms', max: MAX_NAME }))
  return draft.add('terms', { recognition: 'capitals', ...fields })
}

export function nameOfId(id: string): string {
  return oneLine(id.replaceAll('_', ' ')).split(' ').map(capitalise).join(' ') || id
}

/** Whether a term has only the id by which rulings named it. */
export function isAwaited({ name, externalIds = [], text, set, picture }: Term): boolean {
  return !text && !set && !picture && externalIds.some((id) => nameOfId(id) === name)
}
