import { bookNamed, dateIn, nameIn, typedBook } from '../../domain/imports/books'
import type { Choices } from '../../domain/imports/choices'
import type { Warning } from '../../domain/imports/entry'
import type { FileErratum, PlacedErratum } from '../../domain/imports/errata'
import type { RegisterDraft } from '../../domain/imports/register-draft'
import { memoise } from '../../domain/memoise'
import { msg } from '../../domain/messages/message'
import { invalid } from '../../domain/refusal'
import { listed, nameKey } from '../../domain/text'
import type { Document } from '../../formats/document/blocks'
import { readErrata } from '../../formats/errata/read-errata'
import type { Reading } from '../../formats/read-file'

/** How many headings a question lists. */
const MAX_HEADINGS = 8

/**
 * Gives each erratum its book: the one that was chosen for a heading above it, else the one chosen for the whole
 * import, else the one that the nearest heading or the file's name names. Where none does, the file's problem asks.
 */
export function readErrataFile(
  { name: file, document }: { name: string; document: Document },
  choices: Choices,
  date: string | null,
  draft: RegisterDraft,
): Pick<Reading, 'skipped' | 'warnings' | 'problem'> & { errata: PlacedErratum[] } {
  const named = memoise((heading: string) => bookNamed(draft.register, heading))
  const chosen = new Map(choices.books?.map(({ heading, publication }) => [nameKey(heading), publication]))
  const forAll = choices.evidence?.publication
  const warnings = new Map<string, Warning>()

  const place = ({ line, book, headings, chapters }: FileErratum): Pick<PlacedErratum, 'heading' | 'publication'> => {
    const candidates = book ? [book] : [...headings.toReversed(), file.replace(/\.\w+$/, '')]
    const at = candidates.findIndex((title) => chosen.has(nameKey(title)) || named(title))
    const heading = candidates[at] ?? candidates[0] ?? ''
    const typed = chosen.has(nameKey(heading)) ? chosen.get(nameKey(heading)) : forAll
    if (typed !== undefined) return { heading, publication: choose(draft, heading, typed, typed === forAll) }
    const { publication, rivals = [] } = named(heading) ?? {}
    if (publication && rivals.length > 0 && !warnings.has(heading)) {
      const others = listed(rivals.map(({ name }) => `“${name}”`))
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

  const { errata: found, skipped, warnings: doubts } = readErrata(document, (name) => named(name) !== null)
  const errata = found.map((erratum) => ({
    ...erratum,
    ...place(erratum),
    file,
    date: erratum.headings.map(dateIn).findLast(Boolean) ?? dateIn(found[0]?.headings[0] ?? '') ?? date,
  }))
  const unclear = errata.filter(({ publication }) => !publication)
  const headings = [...new Set(unclear.map(({ heading }) => `“${heading}”`))]
  const question = msg('import.whichBook', {
    headings: listed(headings.slice(0, MAX_HEADINGS)),
    hasMore: headings.length > MAX_HEADINGS,
    line: unclear[0]?.line,
  })
  const unclearBook = unclear.length > 0 ? question : undefined
  const problem = errata.length === 0 ? msg('import.fileHasNoErrata') : unclearBook
  return { errata, skipped, warnings: [...warnings.values(), ...doubts], problem }
}

/** Null makes a publication named after the heading. So does an unknown name that is given for the whole import. */
function choose(draft: RegisterDraft, heading: string, typed: string | null, mayCreate: boolean): string {
  const known = typed === null ? null : typedBook(draft.register, typed)
  if (known) return known.id
  if (typed !== null && !mayCreate) throw invalid('books', msg('import.registerNoPublication', { typed }))
  return draft.file('publications', typed ?? nameIn(heading))
}
