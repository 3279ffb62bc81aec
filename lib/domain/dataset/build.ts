import { boundIds } from '../ledger/builder-state'
import { rulesetLanguage } from '../ledger/reading-locale'
import { describeCause } from '../ledger/review-cause'
import type { Original } from '../ledger/translations'
import { isOutdated, languageOfWording, translationsOf } from '../ledger/translations'
import { decidedOn, type Erratum, type Ruling, type View } from '../ledger/view'
import { currentForm } from '../mechanics/constraint'
import { inOrder } from '../mechanics/decision'
import { memoiseWeakly } from '../memoise'
import { inDefaultLocale } from '../messages/locale'
import { isOfAuthority, listFaq } from '../precedent/listings'
import { bookOf, citationsOf, errataOn, locationOf, supersededBy } from '../precedent/relations'
import type { Authority, Section, Term } from '../register/items'
import { findItem, findItems, liveItems } from '../register/lookup'
import { outline, sectionPath } from '../register/sections'
import { toHtml } from '../richtext/html'
import { toMarkdown } from '../richtext/markdown'
import { diagramsIn } from '../richtext/node-rules'
import type { RichText } from '../richtext/nodes'
import { EMPTY_TEXT } from '../richtext/nodes'
import type { Diagram } from '../richtext/pictures'
import { pictureAddress, picturePath } from '../richtext/pictures'
import { toPlainText } from '../richtext/plain-text'
import { OTHER_EDITION, otherEditionsOf } from '../rulings/content'
import type { Translatable } from '../rulings/translatable'
import { termsOf } from '../terms/recognise'
import { termsOfErratum } from '../terms/term-errata'
import type { Dataset, DatasetRuling } from './schema'

/** Gives the public dataset of a view. Each object is built field by field, so that one state gives the same bytes. */
export function buildDataset(view: View, authority?: Authority, release?: string): Dataset {
  const rulings = [...view.rulings.values()].filter((ruling) => isOfAuthority(view, ruling, authority))
  return { ...datasetFrame(view, authority, release), rulings: rulings.map((ruling) => datasetRuling(view, ruling)) }
}

/** Writes each list that stands before the rulings. `differences` knows what each follows from. */
export const FRAME_LISTS = {
  authorities: datasetAuthorities,
  publications: datasetPublications,
  sections: datasetSections,
  terms: datasetTerms,
  errata: datasetErrata,
}

/** The dataset with its last field, the list of rulings, left empty. */
export function datasetFrame(view: View, authority?: Authority, release = view.past?.release?.name): Dataset {
  return {
    schemaVersion: 1,
    ruleset: datasetRuleset(view),
    sequence: view.sequence,
    head: view.head,
    release: release ?? null,
    authorities: datasetAuthorities(view),
    publications: datasetPublications(view),
    sections: datasetSections(view, authority),
    terms: datasetTerms(view),
    errata: datasetErrata(view),
    rulings: [],
  }
}

/** The symbols are in here, so that a follower of changes gets them whatever lists it knows. */
export function datasetRuleset({ slug, settings, register }: View): Dataset['ruleset'] {
  const symbols = liveItems(register.symbols).map(({ id, name, aliases, picture }) => ({
    id,
    name,
    aliases,
    picture: pictureAddress(picture),
  }))
  return {
    slug,
    title: settings.title,
    language: rulesetLanguage({ settings }),
    ...(symbols.length > 0 && { symbols }),
  }
}

function datasetAuthorities({ register, settings }: View): Dataset['authorities'] {
  return liveItems(register.authorities).map(({ id, name, credit, licence, aliases, introduction }, index) => ({
    id,
    name,
    rank: index + 1,
    credit: credit || null,
    licence: licence || null,
    aliases,
    introduction: toMarkdown(introduction),
    own: id === findItem(register.authorities, settings.authority)?.id,
  }))
}

function datasetPublications({ register }: View): Dataset['publications'] {
  return liveItems(register.publications).map(
    ({ id, name, official, standing, pageStandings = [], kind, date, game, url, aliases, printings }) => ({
      id,
      title: name,
      official,
      standing,
      pageStandings: pageStandings.map((range) => ({ pages: range.pages, standing: range.standing })),
      kind,
      date,
      game: game || null,
      url: url ?? null,
      aliases: aliases.map((alias) => ({
        name: alias.name,
        section: findItem(register.sections, alias.section ?? '')?.id ?? alias.section,
        authority: findItem(register.authorities, alias.authority ?? '')?.id ?? null,
      })),
      ...(printings && { printings: printings.map(({ name, concordance = {} }) => ({ name, concordance })) }),
    }),
  )
}

function datasetTerms(view: View): Dataset['terms'] {
  return liveItems(view.register.terms).map((term) => datasetTerm(view, term))
}

/** Kept with the term, so that an edit of one writes only that one again. */
const termFields = memoiseWeakly((term: Term) => {
  const textOf = (text?: RichText): { text: string | null; markdown: string | null } => ({
    text: text ? toPlainText(text) : null,
    markdown: text ? toMarkdown(text) : null,
  })
  const translations = Object.entries(term.translations ?? {})
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([language, { name, text }]) => [language, { name, ...textOf(text) }])
  return {
    externalIds: term.externalIds ?? [],
    ...textOf(term.text),
    set: term.set || null,
    picture: pictureAddress(term.picture),
    translations: Object.fromEntries(translations),
    recognition: term.recognition ?? 'loose',
    excluded: term.excluded ?? [],
  }
})

export function datasetTerm({ builder }: View, term: Term): Dataset['terms'][number] {
  const { id, name, aliases, searchWords = [] } = term
  return { id, name, aliases, searchWords, catalogueIds: boundIds(builder, id), ...termFields(term) }
}

function datasetDiagrams(diagrams: Diagram[] = []): NonNullable<DatasetRuling['diagrams']> {
  return diagrams.map(({ picture, description }) => ({ picture: picturePath(picture), description }))
}

function datasetErrata(view: View): Dataset['errata'] {
  return [...view.errata.values()].map((erratum) => datasetErratum(view, erratum))
}

function datasetSections(view: View, authority?: Authority): NonNullable<Dataset['sections']> {
  const members = new Map(outline(view.register).map(({ section }) => [section, [] as string[]]))
  for (const { ruling, path } of listFaq(view, { authority })) members.get(path.at(-1) as Section)?.push(ruling.id)
  return [...members].map(([{ id, introduction, translations }, rulings]) => ({
    id,
    path: sectionPath(view.register, id).map((section) => section.name),
    introduction: toMarkdown(introduction),
    ...(translations && {
      translations: Object.fromEntries(
        Object.entries(translations)
          .sort(([a], [b]) => (a < b ? -1 : 1))
          .map(([language, { name, text = EMPTY_TEXT }]) => [language, { name, introduction: toMarkdown(text) }]),
      ),
    }),
    rulings,
  }))
}

export function datasetErratum(view: View, erratum: Erratum): Dataset['errata'][number] {
  const { id, pages, title, text, oldText, date } = erratum
  return {
    id,
    publication: bookOf(view, erratum)?.id ?? null,
    pages,
    title,
    text,
    oldText: oldText || null,
    date,
    rules: locationOf(view, erratum).rules ?? [],
    terms: termsOfErratum(view.register, erratum).map((term) => term.id),
    filedTerms: findItems(view.register.terms, erratum.terms ?? []).map((term) => term.id),
    diagrams: datasetDiagrams(erratum.diagrams),
    translations: datasetTranslations(view, erratum, ({ question, answer }) => ({
      title: question ?? '',
      text: toPlainText(answer).replaceAll('\n\n', '\n'),
    })),
  }
}

function datasetTranslations<Words>(
  view: View,
  original: Original,
  write: (words: Translatable) => Words,
): Record<string, Words & { outdated: boolean }> {
  return Object.fromEntries(
    translationsOf(view, original).map(([language, translation]) => [
      language,
      { ...write(translation.words), outdated: isOutdated(original, translation) },
    ]),
  )
}

function datasetAnswer(answer: RichText): DatasetRuling['answer'] {
  return { text: toPlainText(answer), markdown: toMarkdown(answer), html: inDefaultLocale(() => toHtml(answer)) }
}

/** The fields of a ruling that follow from the register's sections, authorities and publications, or from the errata. */
export function datasetPlacing(
  view: View,
  ruling: Ruling,
): Pick<DatasetRuling, 'authority' | 'sections' | 'citations' | 'errata'> {
  const { register } = view
  const { content } = ruling
  const citations = citationsOf(view, content, ruling)
  return {
    authority: findItem(register.authorities, content.authority)?.id ?? content.authority,
    sections: findItems(register.sections, content.sections).map(({ id }) =>
      sectionPath(register, id).map((section) => section.name),
    ),
    citations: citations.map(({ text, publication, pages, rules = [], printing = null, excerpt }) => ({
      text,
      publication: publication?.id ?? null,
      pages,
      rules,
      printing,
      ...(excerpt && { excerpt: { id: excerpt.id, text: excerpt.text, speaker: excerpt.speaker } }),
    })),
    errata: errataOn(view, citations).map((erratum) => erratum.id),
  }
}

export function datasetRuling(view: View, ruling: Ruling): DatasetRuling {
  const { register } = view
  const { content } = ruling
  const {
    status,
    title = null,
    question,
    verdict,
    answer,
    note,
    constraints,
    decision,
    terms,
    links,
    language,
    ...rest
  } = content
  // Each field must be published below. These are, through `datasetPlacing` and `decidedOn`.
  rest satisfies Record<Exclude<keyof typeof rest, 'authority' | 'sections' | 'citations' | 'decided'>, never>
  const { authority, sections, citations, errata } = datasetPlacing(view, ruling)
  return {
    id: ruling.id,
    revision: ruling.revision,
    status: status.state,
    underReview: ruling.underReview.length > 0,
    reviewReasons: ruling.underReview.map(({ cause }) => inDefaultLocale(() => describeCause(cause))),
    authority,
    sections,
    terms: termsOf(register, content, ruling.id).map((term) => term.id),
    filedTerms: findItems(register.terms, terms).map((term) => term.id),
    title,
    question,
    verdict,
    answer: datasetAnswer(answer),
    language: languageOfWording(view, { language }),
    translations: datasetTranslations(view, ruling, (words) => ({
      ...(words.title && { title: words.title }),
      question: words.question,
      answer: datasetAnswer(words.answer),
    })),
    diagrams: datasetDiagrams([answer, note].flatMap(diagramsIn)),
    note: toPlainText(note) || null,
    noteMarkdown: toMarkdown(note) || null,
    citations,
    errata,
    links: [
      ...links.flatMap(({ type, ruling }) => (type === OTHER_EDITION ? [] : { type, ruling })),
      ...supersededBy(view, ruling.id).map(({ id }) => ({ type: 'supersedes' as const, ruling: id })),
    ],
    otherEditions: otherEditionsOf(content),
    constraints: constraints?.map((constraint) => currentForm(register, constraint)) ?? [],
    decision: decision ? inOrder(decision) : null,
    decided: decidedOn(ruling),
    lastReviewed: ruling.lastReviewed,
    supersededBy:
      status.state === 'superseded' ? { kind: status.by.kind, id: status.by.id, effect: status.by.effect } : null,
    obsoleteReason: status.state === 'obsolete' ? status.reason : null,
  }
}
