import { ascending, PAGES, pageRanges, readPageList } from '../pages'
import { isNumbered } from '../register/edit'
import type { Publication, Register } from '../register/items'
import { liveItems } from '../register/lookup'
import { rulesMentionedIn } from '../rule-numbers'
import { nameKey, oneLine } from '../text'
import { addressIn, namesOf } from './names'
import { resolveCitation } from './resolve'

/** A publication of the register, or the title of one that it lacks. */
type Work = Publication | string

interface Mention {
  from: number
  to: number
  work: Work
}

/** "7th edition", "7. Edition". Its one group is the number. */
export const EDITION = /\b(\d\d?)(?:st|nd|rd|th|\.) ?(?:ed\b\.?|edition)/i

const WORD = /\p{L}+(?:['’]\p{L}+)?|\p{N}+|&/gu
const FILLER = String.raw`[\s,:(]*(?:(?:says|sagt|steht|on|at|auf|in|of|see|siehe|army|book|buch|Q&A|FAQ)[\s,:(]+){0,3}`
/** What may stand between a work and its pages (", see "), and between pages and their work (" of the "). */
const BEFORE_PAGES = new RegExp(`^${FILLER}$`, 'i')
const AFTER_PAGES = /^\s(?:of|in|im|des|vom|der)\s(?:(?:the|my|your|dem)\s)?(?:\p{L}+\s)?$/iu
/** Up to six words in capitals, such as "Orcs & Goblins 2", straight before its pages or after "of the". */
const TITLE = String.raw`\p{Lu}[\p{L}'’]+(?: (?:\p{Lu}[\p{L}'’]+|\d+|(?:of|and|&)(?= \p{Lu}))){0,5}`
const TITLE_BEFORE = new RegExp(String.raw`(?<![\p{L}&])${TITLE}(?=(?: army)?(?: book)?,? \(?$)`, 'u')
const TITLE_AFTER = new RegExp(`(?<=^ (?:of|in) the )${TITLE}`, 'u')
/** Words that have a capital only because they start a sentence. */
const NO_TITLE =
  /^(?:(?:See|From|On|In|The|And|But|Also|Per|Check|Read|Sources?|Siehe|Auf|Im|Laut|Die|Das|Der|Und|Aber|Yes|No|Ja|Nein)(?: |$))+/

/**
 * Finds the citations in running text: numbered rules, then each work in the register once, with all the pages given for it, then the works that
 * the register lacks, and web addresses. Pages with no work belong to the one before them in their paragraph, if any.
 */
export function findCitations(register: Register, texts: string[]): string[] {
  const cited = new Map<Work, number[]>()
  const cite = (work: Work, pages: number[] = []): void => void cited.set(work, [...(cited.get(work) ?? []), ...pages])
  const addresses = new Set<string>()
  const rules = new Set<string>()

  for (const paragraph of texts.flatMap((text) => text.split(/\n\s*\n/))) {
    for (const word of paragraph.split(/\s+/)) addresses.add(addressIn(word) ?? '')
    const text = oneLine(paragraph).replace(/(?:https?:\/\/|www\.)\S+/gi, ' ')
    for (const number of rulesMentionedIn(text)) rules.add(number)
    const mentions = mentionsIn(register, text)
    // A lone abbreviation in lower case is more often a word.
    for (const { from, to, work } of mentions) if (to - from > 3 || /\p{Lu}/u.test(text.slice(from, to))) cite(work)

    let last: Work | undefined
    for (const { 0: whole, 1: list = '', index } of text.matchAll(PAGES)) {
      const end = index + whole.length
      const before = mentions.findLast(({ to }) => to <= index)
      const after = mentions.find(({ from }) => from > index)
      const title = (TITLE_BEFORE.exec(text.slice(Math.max(0, index - 80), index)) ??
        TITLE_AFTER.exec(text.slice(end, end + 80)))?.[0].replace(NO_TITLE, '')
      if (before && BEFORE_PAGES.test(text.slice(before.to, index))) last = before.work
      else if (after && AFTER_PAGES.test(text.slice(end, after.from))) last = after.work
      else if (title) last = workCalled(register, title, [...cited.keys()])
      else last ??= before?.work
      if (last) cite(last, readPageList(list) ?? [])
    }
  }

  // A rule's number says which book it is of only where just one is numbered.
  const [rulebook, ...otherRulebooks] = liveItems(register.publications).filter(isNumbered)
  const numbered =
    rulebook && otherRulebooks.length === 0 ? [...rules].map((number) => `${rulebook.name} ${number}`) : []
  if (rulebook && numbered.length > 0 && cited.get(rulebook)?.length === 0) cited.delete(rulebook)

  const works = [...cited].sort(([a], [b]) => Number(typeof a === 'string') - Number(typeof b === 'string'))
  const written = works.map(([work, pages]) => {
    const name = typeof work === 'string' ? work : work.name
    // This is no message: `takePages` must be able to read it again.
    return pages.length > 0 ? `${name} page${new Set(pages).size > 1 ? 's' : ''} ${pageRanges(ascending(pages))}` : name
  })
  return [...numbered, ...written, ...addresses].filter((text) => text && text.length <= 1000)
}

/** People shorten titles. A part of one means the work that was cited already, or else the only book that has it. */
function workCalled(register: Register, title: string, cited: Work[]): Work {
  const fits = (work: Work): work is Publication =>
    typeof work !== 'string' && ` ${nameKey(work.name)} `.includes(` ${nameKey(title)} `)
  const books = liveItems(register.publications).filter((book) => book.kind === 'book' && fits(book))
  const [only] = [cited.filter(fits), books].find((works) => works.length === 1) ?? []
  return only ?? title
}

/** Where the text names a publication. The longest name wins. With an edition beside it, it may be another work. */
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
      const to = index + word.length
      const publication =
        meanings.has(nameKey(text.slice(from, to))) && resolveCitation(register, text.slice(from, to)).publication
      if (!publication) continue
      const leading = new RegExp(`${EDITION.source} $`, 'i').exec(text.slice(Math.max(0, from - 20), from))?.[0]
      const trailing = new RegExp(`^ \\(${EDITION.source}\\)`, 'i').exec(text.slice(to, to + 20))?.[0] ?? ''
      const edition = (leading ?? trailing).replace(/[()]/g, '').trim()
      const work = edition ? `${publication.name} (${edition})` : publication
      mentions.push({ from, to: to + trailing.length, work })
      at = last
      break
    }
  }
  return mentions
}
