import { inQuotes } from '@/lib/domain/messages/message'
import { listedInQuotes } from '@/lib/domain/text'
import { resolveCitation } from '../../domain/citations/resolve'
import { bookNamed, dateIn, nameIn, typedBook } from '../../domain/imports/books'
import type { Choices } from '../../domain/imports/choices'
import { readDates } from '../../domain/imports/dates'
import type { Warning } from '../../domain/imports/entry'
import type { FileErratum, PlacedErratum } from '../../domain/imports/errata'
import type { RegisterDraft } from '../../domain/imports/register-draft'
import { memoise } from '../../domain/memoise'
import { msg } from '../../domain/messages/message'
import { invalid } from '../../domain/refusal'
import { isNumbered } from '../../domain/register/edit'
import type { Publication } from '../../domain/register/items'
import { MAX_NAME, type Register } from '../../domain/register/items'
import { findItem } from '../../domain/register/lookup'
import { findRules } from '../../domain/rule-numbers'
import { termCalled, termWithId } from '../../domain/terms/find-term'
import { listed, nameKey, shorten } from '../../domain/text'
import type { Reading } from '../../formats/read-file'

/** How many headings a question lists. */
const MAX_HEADINGS = 8

/** The outermost heading that says more than this is a file's title. */
const NAMES_NO_BOOK = /^((official|card|unit|rules|errata|erratum|corrections|faqs?|and) ?)+$/

export function isBookIn(register: Register): (name: string) => boolean {
  return memoise((name: string) => bookNamed(register, name) !== null)
}

interface Context {
  file: string
  choices: Choices
  date: string | null
  draft: RegisterDraft
  /** A page means nothing without its book, so a list of errata is not imported until that is known. */
  asksForBook?: boolean
}

/**
 * Gives each erratum its book: the one that was chosen for a heading above it, else the one chosen for the whole
 * import, else the one that the nearest heading or the file's name names. Where none does, the file's problem asks, or the
 * file itself counts as the publication, with a warning.
 */
export function placeErrata(
  { errata: found, warnings: doubts }: { errata: FileErratum[]; warnings: Warning[] },
  { file, choices, date, draft, asksForBook = false }: Context,
): Pick<Reading, 'warnings' | 'problem'> & { errata: PlacedErratum[] } {
  const stem = file.replace(/^.*\/|\.\w+$/g, '')
  const named = memoise((heading: string) => bookNamed(draft.register, heading))
  const chosen = new Map(choices.books?.map(({ heading, publication }) => [nameKey(heading), publication]))
  const forAll = choices.evidence?.publication
  const warnings = new Map<string, Warning>()

  const place = ({
    line,
    book,
    pages,
    title: subject,
    headings,
    chapters,
  }: FileErratum): Pick<PlacedErratum, 'heading' | 'publication' | 'isBookChosen'> => {
    const candidates = book ? [book] : [...headings.toReversed(), stem]
    const at = candidates.findIndex((title) => chosen.has(nameKey(title)) || named(title))
    const asks = asksForBook && pages.length > 0
    const title = book || (headings.find((text) => !NAMES_NO_BOOK.test(nameKey(text))) ?? stem)
    const heading = candidates[at] ?? (asks ? (candidates[0] ?? '') : title)
    const typed = chosen.has(nameKey(heading)) ? chosen.get(nameKey(heading)) : forAll
    if (typed !== undefined)
      return { heading, publication: choose(draft, heading, typed, typed === forAll), isBookChosen: true }
    const cited = at < 0 && pages.length === 0 ? resolveCitation(draft.register, subject) : null
    if (cited?.rules && cited.publication) return { heading, publication: cited.publication.id }
    if (at < 0 && !asks) {
      const name = shorten(nameIn(heading), MAX_NAME - 1)
      if (!warnings.has(heading)) warnings.set(heading, { line, message: msg('import.bookMadeUp', { heading, name }) })
      return { heading, publication: draft.file('publications', name), isBookChosen: true }
    }
    const { publication, rivals = [] } = named(heading) ?? {}
    if (publication && rivals.length > 0 && !warnings.has(heading)) {
      const others = listedInQuotes(rivals.map(({ name }) => name))
      const message = msg('import.bookGuessed', { heading, book: publication.name, others })
      warnings.set(heading, { line, message })
    }
    // A heading below the book's is a chapter of it, or a book that the register lacks.
    const passed = candidates.slice(0, Math.max(0, at)).findLast((title) => !chapters.includes(title))
    if (publication && passed && !warnings.has(passed)) {
      const message = msg('import.bookUnknown', { heading: passed, book: publication.name })
      warnings.set(passed, { line, message })
    }
    return { heading: passed ?? heading, publication: publication?.id ?? null }
  }

  const dated = found.filter(({ written }) => written)
  const read = readDates(
    dated.map(({ line, written = '' }) => ({ line, text: written })),
    choices.dates,
  )
  const dates = new Map('dates' in read ? dated.map((erratum, index) => [erratum, read.dates[index]]) : [])
  const placed = (
    erratum: FileErratum,
  ): ReturnType<typeof place> & Pick<PlacedErratum, 'rules' | 'terms' | 'title'> => {
    const { title, book, pages, headings } = erratum
    const term = termCalled(draft.register, title) ?? termWithId(draft.register, title)
    const hasBook =
      forAll !== undefined || book || [...headings, stem].some((text) => chosen.has(nameKey(text)) || named(text))
    // A card is corrected itself, and needs no book.
    if (term?.text && pages.length === 0 && !hasBook)
      return { heading: '', publication: null, terms: [term.id], title: term.name }
    const where = place(erratum)
    return {
      ...where,
      title: term?.externalIds?.includes(title) ? term.name : title,
      ...rulesInTitle(erratum, findItem(draft.register.publications, where.publication ?? '')),
    }
  }
  const errata = found.map((erratum) => ({
    ...erratum,
    ...placed(erratum),
    file,
    date:
      dates.get(erratum) ??
      erratum.headings.map(dateIn).findLast(Boolean) ??
      dateIn(found[0]?.headings[0] ?? '') ??
      date,
  }))
  const unclear = errata.filter(({ publication, terms }) => !publication && !terms)
  const headings = [...new Set(unclear.map(({ heading }) => inQuotes(heading)))]
  const question = msg('import.whichBook', {
    headings: listed(headings.slice(0, MAX_HEADINGS)),
    hasMore: headings.length > MAX_HEADINGS,
    line: unclear[0]?.line,
  })
  const unclearBook = unclear.length > 0 ? question : undefined
  const problem = 'problem' in read ? read.problem : unclearBook
  return { errata, warnings: [...warnings.values(), ...doubts], ...(problem && { problem }) }
}

/** "Rule 6.1.2a" names a rule of any book. "6.1.2a Moving" does only if the book is numbered: "1.1 Update" is a version. */
function rulesInTitle({ title }: FileErratum, book: Publication | undefined): Pick<FileErratum, 'rules'> {
  const found = findRules(title)
  const isAnnounced = found && found.marker !== '' && found.before === '' && found.rules[0]?.includes('.')
  return found && (isAnnounced || (book && isNumbered(book))) ? { rules: found.rules } : {}
}

/** Null makes a publication named after the heading. So does an unknown name that is given for the whole import. */
function choose(draft: RegisterDraft, heading: string, typed: string | null, mayCreate: boolean): string {
  const known = typed === null ? null : typedBook(draft.register, typed)
  if (known) return known.id
  if (typed !== null && !mayCreate) throw invalid('books', msg('import.registerNoPublication', { typed }))
  return draft.file('publications', typed ?? nameIn(heading))
}
