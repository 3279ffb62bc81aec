/** A field's text; empty if it is missing. */
export function textOf(form: FormData, name: string): string {
  const value = form.get(name)
  return typeof value === 'string' ? value : ''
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
