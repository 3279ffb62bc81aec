import type { Rendition } from '@/lib/domain/ledger/translations'
import { introductionIn, nameIn, renditionOf, translationNote } from '@/lib/domain/ledger/translations'
import { currentLanguage, languageOfLocale } from '@/lib/domain/messages/locale'
import { describeDate } from '../../domain/dates/describe-date'
import { lastChanged } from '../../domain/events/pack-view'
import { indexBy } from '../../domain/index-by'
import { describeCause } from '../../domain/ledger/review-cause'
import type { Erratum, Ruling, View } from '../../domain/ledger/view'
import { describeLocator } from '../../domain/locator'
import { describeConstraint } from '../../domain/mechanics/constraint'
import { t } from '../../domain/messages/message'
import type { Listing } from '../../domain/precedent/listings'
import { countAuthorities, listFaq } from '../../domain/precedent/listings'
import { citationsOf, errataByBook, locationOf, supersededBy } from '../../domain/precedent/relations'
import { neighboursOf, precedence } from '../../domain/precedent/web'
import type { Authority, Section } from '../../domain/register/items'
import { findItem, findItems, liveItems } from '../../domain/register/lookup'
import type { Block } from '../../domain/richtext/nodes'
import { toPlainText } from '../../domain/richtext/plain-text'
import { isHouseRule } from '../../domain/rulings/ids'
import { VERDICT_LABELS } from '../../domain/rulings/labels'
import { errataOnRuling, errataTouching } from '../../domain/terms/errata-on-ruling'
import { filedNames } from '../../domain/terms/term-errata'
import { listed } from '../../domain/text'
import { editionOf } from './edition'

/** What a PDF says, in the order in which it says it. */
export interface Book {
  title: string
  scope: string
  /** The release or the date that it shows. It is on every page. */
  edition: string
  about: string[]
  /** The words of the layout, and their language. */
  labels: { contents: string; page: string; of: string; language: string }
  contentsDepth: number
  /** The symbols that have a picture, under each of their names in lower case. */
  symbols: { name: string; picture: string }[]
  parts: { name: string; level: number; introduction: Block[]; entries: Entry[] }[]
}

interface Entry {
  id: string
  /** The badges beside its id. `kind` chooses the colour. */
  marks: { kind: string; label: string }[]
  by: string
  title?: string
  question: string | null
  answer: Block[]
  /** Of those three, for hyphenation. */
  language: string
  /** In small type below it. */
  notes: string[]
  isBoxed: boolean
}

/** The table of contents goes as deep as this many lines allow. */
const MAX_CONTENTS = 220

/** The current rulings, then the errata: all of them or, for a part of the FAQ, those on pages that it cites. */
export function toBook(
  view: View,
  { section, authority, language }: { section?: Section; authority?: Authority; language?: string },
  today: string,
): Book {
  const { settings, past } = view
  const listings = listFaq(view, { section, authority })
  const parts: Book['parts'] = []
  let open: Section[] | null = null
  const subjectOf = ({ ruling, path }: Listing): string =>
    path.length > 0 ? '' : nameIn(findItems(view.register.terms, ruling.content.terms)[0] ?? { name: '' }, language)
  for (const { ruling, path: whole } of listings.filter((listing) => !subjectOf(listing))) {
    const path = whole.slice(section ? whole.indexOf(section) : 0)
    for (const [depth, step] of path.entries())
      if (open?.[depth] !== step)
        parts.push({
          name: nameIn(step, language),
          level: depth + 1,
          introduction: introductionIn(step, language).content,
          entries: [],
        })
    if (path.length === 0 && open?.length !== 0)
      parts.push({ name: t('reader.inNoSection'), level: 1, introduction: [], entries: [] })
    open = path
    parts.at(-1)?.entries.push(rulingEntry(view, ruling, language))
  }

  // Rulings that stand in no section but are filed under a term come under its name, from A to Z.
  const bySubject = [...indexBy(listings.filter(subjectOf), (listing) => [subjectOf(listing)])]
  if (bySubject.length > 0) parts.push({ name: t('reader.terms'), level: 1, introduction: [], entries: [] })
  for (const [name, filed] of bySubject.sort(([a], [b]) => a.localeCompare(b, 'en')))
    parts.push({
      name,
      level: 2,
      introduction: [],
      entries: filed.map(({ ruling }) => rulingEntry(view, ruling, language)),
    })

  const rulings = [...new Set(listings.map(({ ruling }) => ruling))]
  const cited = new Set(rulings.flatMap((ruling) => errataTouching(view, ruling.content, ruling)))
  const books = errataByBook(view)
    .map(({ publication, errata }) => ({
      name: publication?.name ?? t('reader.terms'),
      level: 2,
      introduction: [],
      entries: errata
        .filter((erratum) => !(section || authority) || cited.has(erratum))
        .map((erratum) => erratumEntry(view, erratum, language)),
    }))
    .filter(({ entries }) => entries.length > 0)
  if (books.length > 0) parts.push({ name: t('reader.errata'), level: 1, introduction: [], entries: [] }, ...books)

  const credited = countAuthorities(view)
    .map((tally) => tally.authority)
    .filter((credit) =>
      rulings.some(({ content }) => findItem(view.register.authorities, content.authority) === credit),
    )
  const credits = credited.map(({ name, credit, licence }) => {
    const terms = [credit !== name && credit, licence && t('export.licence', { licence })].filter(Boolean).join('; ')
    return terms ? `${name} (${terms})` : name
  })
  return {
    title: past?.pack?.name ?? settings.title,
    scope: [
      past?.pack ? `${t('reader.eventPack')} · ${settings.title}` : t('reader.rulings'),
      section && nameIn(section, language),
      authority?.name,
    ]
      .filter(Boolean)
      .join(' · '),
    edition: editionOf(view, today),
    about: [
      past?.pack?.description ?? settings.description,
      past?.pack ? lastChanged(past.pack) : '',
      t('export.rulingsOf', { count: rulings.length, authorities: credits.length, credits: listed(credits) }),
    ].filter(Boolean),
    symbols: liveItems(view.register.symbols).flatMap(({ name, aliases, picture }) =>
      picture ? [name, ...aliases].map((written) => ({ name: written.toLowerCase(), picture })) : [],
    ),
    labels: {
      contents: t('export.contents'),
      page: t('export.page'),
      of: t('export.pageOf'),
      language: currentLanguage(),
    },
    contentsDepth: [3, 2].find((depth) => parts.filter(({ level }) => level <= depth).length <= MAX_CONTENTS) ?? 1,
    parts,
  }
}

function rulingEntry(view: View, ruling: Ruling, language?: string): Entry {
  const shown = renditionOf(view, ruling, language)
  const { id, content, underReview } = ruling
  const citations = citationsOf(view, content, ruling)
  const isHouse = isHouseRule(id)
  const { bearing, samePage } = errataOnRuling(view, content, ruling)
  const idsOf = (errata: Erratum[]): string => errata.map((erratum) => erratum.id).join(', ')
  const note = toPlainText(content.note)
  const overridden = isHouse ? supersededBy(view, id) : []
  const rivals = neighboursOf(view, id, content).filter(({ type }) => type === 'conflicts-with')
  return {
    id,
    marks: [
      ...(isHouse ? [{ kind: 'house', label: t('reader.houseRule') }] : []),
      ...(underReview.length > 0 ? [{ kind: 'review', label: t('reader.underReview') }] : []),
      ...(content.verdict ? [{ kind: content.verdict, label: VERDICT_LABELS[content.verdict] }] : []),
    ],
    by: isHouse
      ? ''
      : [filedNames(view, content), findItem(view.register.authorities, content.authority)?.name]
          .filter(Boolean)
          .join(' · '),
    ...wordsOfEntry(shown),
    notes: [
      translationNote(shown),
      ...overridden.map((other) => t('export.overrides', { id: other.id })),
      ...underReview.map(({ cause }) => t('export.underReview', { cause: describeCause(cause) })),
      ...rivals.map(({ ruling: other }) =>
        t('export.conflictsWith', { id: other.id, why: precedence(view, ruling, other).why }),
      ),
      ...(content.constraints ?? []).map((constraint) =>
        t('export.inArmyList', { rule: describeConstraint(view.register, constraint) }),
      ),
      note && t('import.noteText', { note }),
      citations.length > 0 &&
        t('export.sources', { count: citations.length, list: citations.map(({ text }) => text).join('; ') }),
      bearing.length > 0 && t('export.errata', { ids: idsOf(bearing) }),
      samePage.length > 0 && t('export.otherErrata', { ids: idsOf(samePage) }),
    ].filter((line): line is string => Boolean(line)),
    isBoxed: isHouse,
  }
}

function erratumEntry(view: View, erratum: Erratum, language?: string): Entry {
  const shown = renditionOf(view, erratum, language)
  const { id, date, oldText, terms = [] } = erratum
  const notes = [
    translationNote(shown),
    oldText && t('import.oldWording', { oldText }),
    date && t('export.issued', { date: describeDate(date) }),
  ].filter((line): line is string => Boolean(line))
  const names = findItems(view.register.terms, terms).map(({ name }) => name)
  const by = [...names, describeLocator(locationOf(view, erratum))].filter(Boolean).join(' · ')
  return { id, marks: [], by, ...wordsOfEntry(shown), notes, isBoxed: false }
}

function wordsOfEntry({
  words: { title, question, answer },
  language,
}: Rendition): Pick<Entry, 'title' | 'question' | 'answer' | 'language'> {
  return { title, question, answer: answer.content, language: languageOfLocale(language) }
}
