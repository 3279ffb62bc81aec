/** Brackets, or the rest of a sentence after "e.g." and the like. */
const EXAMPLE = /\([^)]*\)|\b(?:e\.g|eg|such as|for example|for instance)\b[^?;)]*/gi

/** Gives the function that tells whether an offset in a question lies in an example, to which its ruling is not limited. */
export function examplesIn(text: string): (offset: number) => boolean {
  const examples = [...text.matchAll(EXAMPLE)]
  return (offset) => examples.some(({ index, 0: example }) => index <= offset && offset < index + example.length)
}
