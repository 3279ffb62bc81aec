// Cards are often named after everyday things, so a text names one only where it writes a proper name.

import { memoiseWeakly } from '../memoise'
import type { Token } from '../words/tokenise'
import { tokenise } from '../words/tokenise'
import type { Occurrence, Phrase } from './lexicon'
import { ARTICLES } from './lexicon'

/** What can stand before the first word of a sentence, a quotation or a line. */
const SENTENCE_START = /(?:^|[.!?:\n•→]\s*|["“‘]|^\W+)\s*$/u
const CAPITAL = /^\p{Lu}/u

const wordsOf = memoiseWeakly(({ written }: Phrase) => tokenise(written))

/**
 * Whether the tokens from `first` to `last` write a phrase as its term asks. A term that needs its capitals must have
 * them, and its very words or their plural. Any name such as "The Back" needs its capital too.
 */
export function isWrittenAsName(
  { phrase, first, last }: Occurrence,
  text: string,
  tokens: Token[],
  isMidSentence: boolean,
): boolean {
  const isStrict = phrase.term.recognition === 'capitals'
  if (!isStrict && !/^the \S+$/i.test(phrase.written)) return true
  const withoutArticles = (all: Token[]): Token[] => all.filter(({ folded }) => !ARTICLES.has(folded))
  const name = withoutArticles(wordsOf(phrase))
  const said = withoutArticles(tokens.slice(first, last + 1))
  const [word] = said
  if (!word || said.length !== name.length || !name.every((part, at) => isSameWord(part, said[at] as Token)))
    return false
  if (said.length > 1) return true
  const hasArticle = ARTICLES.has(wordsOf(phrase)[0]?.folded ?? '')
  if (hasArticle && isStrict) return ARTICLES.has(tokens[first - 1]?.folded ?? '')
  // The first word of a sentence has a capital anyway, so it must show in another way that it is a name.
  const before = text.slice(Math.max(0, word.start - 8), word.start)
  const startsSentence = SENTENCE_START.test(before) && !(isMidSentence && before.trim() === '')
  return !startsSentence || /.[\p{Lu}\d]|['’]s$/u.test(word.raw) || word.raw === text.trim()
}

function isSameWord(name: Token, said: Token): boolean {
  const isPlural = said.key === name.key && said.folded.endsWith('s')
  return (said.folded === name.folded || isPlural) && (name.isStop || !CAPITAL.test(name.raw) || CAPITAL.test(said.raw))
}
