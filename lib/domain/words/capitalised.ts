import { type Token, tokenise } from './tokenise'

/** Rules texts capitalise the names of things: "Banner of the Marsh", "Steam Engine". */
const NAME = /\p{Lu}[\p{L}'’-]+(?: (?:of (?:the )?|to |in )?\p{Lu}[\p{L}'’-]+)+/gu

export interface CapitalisedName {
  label: string
  words: Token[]
}

/** Gives the names of several words in a text. A stop word that opens a sentence, as in "If Steam Engine", is left off. */
export function capitalisedNames(text: string): CapitalisedName[] {
  return [...text.matchAll(NAME)].flatMap(([phrase]) => {
    const all = tokenise(phrase)
    const words = all.slice(all.findIndex(({ isStop }) => !isStop))
    const label = phrase.slice(words[0]?.start).replace(/['’]s?$/, '')
    return label.includes(' ') ? { label, words } : []
  })
}
