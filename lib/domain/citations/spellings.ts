import { isWithinEdits } from '../likeness'
import { msg } from '../messages/message'
import { takePages } from '../pages'
import { invalid } from '../refusal'
import { fileItem } from '../register/edit'
import { MAX_NAME, type Publication, type Register } from '../register/items'
import { applyEdit, findItem } from '../register/lookup'
import { isSafeHref } from '../richtext/nodes'
import { nameKey, shorten } from '../text'
import { addressIn, namesOf } from './names'
import { resolveCitation, spellingOf } from './resolve'

/** Gives the publication `id`, edited so that this spelling resolves to it. With a null id, it gives a new one. */
export function withSpelling(register: Register, written: string, id: string | null): Publication {
  const spelling = spellingOf(written)
  const address = addressIn(spelling)
  const url = address && (isSafeHref(address) ? address : `https://${address}`)
  const besideAddress = address && spelling.replace(address, '').replace(/\(\)|<>/, '')
  const name = besideAddress?.trim() || spelling
  if (takePages(spelling).rest.trim() === '') throw invalid('publication', msg('ruling.givesPagesBut', { spelling }))
  if (spelling.length > MAX_NAME && !url)
    throw invalid('publication', msg('ruling.tooLongName', { spelling: shorten(spelling, 40) }))

  const known = id === null ? undefined : findItem(register.publications, id)
  if (id !== null && !known) throw invalid('publication', msg('ruling.rulesetNoPublication', { id }))
  if (known && resolveCitation(register, spelling).publication === known) return known
  const { id: _id, position: _position, mergedInto: _mergedInto, ...fields } = known ?? ({} as Partial<Publication>)
  const input = known
    ? { ...fields, aliases: [...known.aliases, url ?? spelling] }
    : { name: shorten(name, MAX_NAME - 1), kind: url ? 'web' : 'other', ...(url && { url }) }
  const publication = fileItem(register, 'publications', known?.id ?? null, input) as Publication

  const edited = applyEdit(register, { publications: [publication] })
  if (resolveCitation(edited, spelling).publication?.id !== publication.id)
    throw invalid('publication', msg('ruling.meansAnotherPublication', { spelling }))
  return publication
}

/** The one publication whose name or alias the spelling mistypes. Numbers must agree: they tell issues and years apart. */
export function likelyPublication(register: Register, spelling: string): Publication | undefined {
  const key = nameKey(spelling)
  const digitsOf = (name: string): string => name.replace(/\D/g, '')
  // One typo is allowed for each six letters, and two at most.
  const edits = Math.min(2, Math.floor(key.length / 6))
  const near = [...namesOf(register).meanings]
    .filter(([name]) => digitsOf(name) === digitsOf(key) && isWithinEdits(key, name, edits))
    .flatMap(([, meanings]) => meanings.map(({ publication }) => publication))
  return new Set(near).size === 1 ? near[0] : undefined
}
