import { textOf } from '@/lib/web/forms/form-data'

/** Gives the text of each named field of a form, by its name. A missing field is empty. */
export function textFields<Name extends string>(form: FormData, ...names: Name[]): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, textOf(form, name)])) as Record<Name, string>
}
