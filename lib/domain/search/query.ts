import { languageOf } from '../words/language'
import { stemOf } from '../words/stem'
import { tokenise } from '../words/tokenise'
import { addTerms } from './query-terms'
import { addReading, type Knowledge, type QueryWord, shareOf, termKey } from './query-word'
import { readWord } from './read-word'

/** This bounds the work for one query. */
const MAX_WORDS = 40

/** Gives the words of a query that ask for something, each with all that it may mean. */
export function readQuery(text: string, knowledge: Knowledge): QueryWord[] {
  const tokens = tokenise(text).slice(0, MAX_WORDS)
  const language = languageOf(tokens)
  const words = tokens.flatMap((token) =>
    readWord(token, { ...knowledge, language, isLast: token.end === text.length }),
  )
  joinNeighbours(words, knowledge)
  const isAllCapitals = !/\p{Ll}/u.test(text) && words.length > 2
  addTerms(words, isAllCapitals, knowledge.lexicon)
  // A query of stop words alone, such as the start of a question, asks for nothing yet.
  return words.filter(({ isStop, readings }) => !isStop || readings.size > 0)
}

/** "war hound" may be "warhound". Each of the two words then stands for half of it. */
function joinNeighbours(words: QueryWord[], { vocabulary, lexicon }: Knowledge): void {
  for (const [index, word] of words.entries()) {
    const next = words[index + 1]
    const key = next && next.start > word.start && stemOf(word.folded + next.folded)
    if (!next || !key || !vocabulary.has(key) || (word.isStop && next.isStop)) continue
    const terms = lexicon.phrases.get(key)?.filter(({ isName }) => isName) ?? []
    const halves = [word, next].filter(({ isStop }) => !isStop)
    for (const half of halves)
      for (const meant of [key, ...terms.map(({ term }) => termKey(term.id))])
        addReading(half, meant, shareOf(halves.length))
  }
}
