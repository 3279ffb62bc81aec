import type { Publication, Register } from '../register/items'
import { nameKey, oneLine } from '../text'
import { addressIn, namesOf } from './names'
import { ascending, describePages, PAGES, readPageList } from './pages'
import { resolveCitation } from './resolve'

interface Mention {
  from: number
  to: number
  publication: Publication
}

const WORD = /\p{L}+(?:['’]\p{L}+)?|\p{N}+|&/gu
/** What may stand between a work's name and its pages, and between pages and the work that follows them. */
const BEFORE_PAGES = /^[\s,:(]*(?:(?:says|sagt|steht|on|at|auf|in|of|see|siehe)\s){0,3}\(?$/i
const AFTER_PAGES = /^\s(?:of|in|im|des|vom|der)\s(?:(?:the|my|your|dem)\s)?(?:\p{L}+\s)?$/iu
/** An unknown work's title, right before its pages. */
const TITLE = /(?:\p{Lu}[\p{L}'’]*|\d+)(?: (?:\p{Lu}[\p{L}'’]*|\d+|of|and|&)){0,5}(?=,? \(?$)/u
const NO_TITLE =
  /^(?:(?:See|From|On|In|The|And|But|Also|Per|Check|Read|Siehe|Auf|Im|Laut|Die|Das|Der|Und|Aber|Yes|No|Ja|Nein)(?: |$))+/

/**
 * The citations in running text: each work in the register once, with all the pages given for it, then the works that
 * the register lacks, and web addresses. Pages with no work belong to the one that was named last.
 */
export function findCitations(register: Register, texts: string[]): string[] {
  const cited = new Map<Publication | string, number[]>()
  const cite = (work: Publication | string, pages: number[] = []): void =>
    void cited.set(work, [...(cited.get(work) ?? []), ...pages])
  const addresses = new Set<string>()
  let lastNamed: Publication | string | undefined

  for (const given of texts) {
    for (const word of given.split(/\s+/)) addresses.add(addressIn(word) ?? '')
    const text = oneLine(given).replace(/(?:https?:\/\/|www\.)\S+/gi, ' ')
    const mentions = mentionsIn(register, text)
    for (const { from, to, publication } of mentions) {
      // A lone abbreviation in lower case is more often a word.
      if (to - from > 3 || /\p{Lu}/u.test(text.slice(from, to))) cite(publication)
    }
    for (const { 0: whole, 1: list = '', index } of text.matchAll(PAGES)) {
      const [before, after] = [mentions.findLast(({ to }) => to <= index), mentions.find(({ from }) => from > index)]
      const title = TITLE.exec(text.slice(Math.max(0, index - 80), index))?.[0].replace(NO_TITLE, '')
      const work: Publication | string | undefined =
        (before && BEFORE_PAGES.test(text.slice(before.to, index)) && before.publication) ||
        (after && AFTER_PAGES.test(text.slice(index + whole.length, after.from)) && after.publication) ||
        (title && /\p{L}/u.test(title) ? title : (before?.publication ?? lastNamed))
      if (work) cite(work, readPageList(list) ?? [])
    }
    lastNamed = mentions.at(-1)?.publication ?? lastNamed
  }

  const works = [...cited].sort(([a], [b]) => Number(typeof a === 'string') - Number(typeof b === 'string'))
  const written = works.map(([work, pages]) =>
    [typeof work === 'string' ? work : work.name, pages.length > 0 && describePages(ascending(pages))]
      .filter(Boolean)
      .join(' '),
  )
  return [...written, ...addresses].filter((text) => text && text.length <= 1000)
}

/** Where the text names a publication. The longest name wins. */
function mentionsIn(register: Register, text: string): Mention[] {
  const { meanings, longest } = namesOf(register)
  const firstWords = new Set([...meanings.keys()].map((key) => key.split(' ', 1)[0]))
  const words = [...text.matchAll(WORD)]
  const mentions: Mention[] = []
  for (let at = 0; at < words.length; at++) {
    const { 0: first, index: from } = words[at] as RegExpExecArray
    if (!firstWords.has(nameKey(first))) continue
    for (let last = Math.min(words.length, at + longest) - 1; last >= at; last--) {
      const { 0: word, index } = words[last] as RegExpExecArray
      const name = text.slice(from, index + word.length)
      const publication = meanings.has(nameKey(name)) && resolveCitation(register, name).publication
      if (!publication) continue
      mentions.push({ from, to: index + word.length, publication })
      at = last
      break
    }
  }
  return mentions
}
