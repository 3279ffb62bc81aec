import type { Publication, Register } from '../register/items'
import { liveItems } from '../register/lookup'
import { contentWords } from '../words/tokenise'

/** Words that say only that a book is meant. */
const BOOK_WORDS = new Set(['book', 'army', 'buch', 'armeebuch'])

/**
 * Gives the publications that a reader may mean by a part of a title, such as "dark elves" or "empire book": those with a
 * name or an alias that has all its words and the fewest others. It guesses, so a citation is never resolved this way.
 */
export function publicationsCalled(register: Register, title: string): Publication[] {
  const wanted = keysOf(title)
  if (wanted.length === 0) return []
  const fitting = liveItems(register.publications).flatMap((publication) => {
    const names = [publication.name, ...publication.aliases.map(({ name }) => name)].map(keysOf)
    const sizes = names.filter((keys) => wanted.every((key) => keys.includes(key))).map(({ length }) => length)
    return sizes.length > 0 ? { publication, size: Math.min(...sizes) } : []
  })
  const fewest = Math.min(...fitting.map(({ size }) => size))
  return fitting.filter(({ size }) => size === fewest).map(({ publication }) => publication)
}

function keysOf(title: string): string[] {
  return contentWords(title)
    .map(({ key }) => key)
    .filter((key) => !BOOK_WORDS.has(key))
}
