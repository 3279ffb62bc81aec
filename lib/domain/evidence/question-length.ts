/** The most characters in a case's question, and the fewest in one that a reader asks. */
export const MAX_QUESTION = 3000
export const MIN_QUESTION = 10
