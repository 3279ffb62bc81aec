import { readParts } from '../../api/file-parts'
import { CONFIRMED } from '../../domain/confirmation'
import { typedDate } from '../../domain/dates/read-date'

/** A field's text; empty if it is missing. */
export function textOf(form: FormData, name: string): string {
  const value = form.get(name)
  return typeof value === 'string' ? value : ''
}

/** The question that the member has just answered with yes; empty if they were asked none. */
export function confirmedOf(form: FormData): string {
  return textOf(form, CONFIRMED)
}

/** The stamp of what the form showed. One that has none is from an older build, and matches nothing. */
export function shownOf(form: FormData): string {
  return textOf(form, 'shown')
}

export function textsOf(form: FormData, name: string): string[] {
  return form.getAll(name).filter((value) => typeof value === 'string')
}

/** NaN for an empty field, which validation then names, rather than zero. */
export function numberOf(form: FormData, name: string): number {
  return Number(textOf(form, name).trim() || Number.NaN)
}

/** The lines of a text area that are not empty. */
export function linesOf(form: FormData, name: string): string[] {
  return textOf(form, name)
    .split('\n')
    .filter((line) => line.trim() !== '')
}

/** A date as it is stored, where what was typed can mean only one. Anything else is left for validation to name. */
export function dateOf(form: FormData, name: string): string | null {
  const text = textOf(form, name).trim()
  return typedDate(text) ?? (text || null)
}

/** The chosen files. A picker that was left alone sends one with no name and no bytes. */
export function filesOf(form: FormData): Promise<{ name: string; bytes: Uint8Array }[]> {
  const files = form
    .getAll('files')
    .filter((part) => typeof part !== 'string')
    .filter(({ name, size }) => size > 0 || !['', 'blob', 'undefined'].includes(name))
  return readParts(files)
}

/** Gives the text of each named field of a form, by its name. A missing field is empty. */
export function textFields<Name extends string>(form: FormData, ...names: Name[]): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, textOf(form, name)])) as Record<Name, string>
}
