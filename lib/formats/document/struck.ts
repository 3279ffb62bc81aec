/** Every reader writes struck text between this and a closing bracket. */
export const STRUCK_OPENING = '[struck out: '

/** Whether all of a text is struck out. */
export function isStruckWhole(text: string): boolean {
  return text.startsWith(STRUCK_OPENING) && text.indexOf(']') === text.length - 1
}
