import { decidedOn, type Ruling, type View } from '../ledger/view'
import { isOfAuthority } from '../precedent/listings'
import { citationsOf, errataOn, supersededBy } from '../precedent/relations'
import type { Authority } from '../register/items'
import { findItem, findItems, liveItems } from '../register/lookup'
import { sectionPath } from '../register/sections'
import { toHtml } from '../richtext/html'
import { toMarkdown } from '../richtext/markdown'
import { toPlainText } from '../richtext/plain-text'
import type { Dataset, DatasetRuling } from './schema'

/** Every object is built field by field, so that the same state gives the same bytes. */
export function buildDataset(view: View, authority?: Authority): Dataset {
  const { register } = view
  return {
    schemaVersion: 1,
    ruleset: { slug: view.slug, title: view.settings.title },
    sequence: view.sequence,
    head: view.head,
    release: null,
    authorities: liveItems(register.authorities).map(({ id, name, credit, licence }, index) => ({
      id,
      name,
      rank: index + 1,
      credit: credit || null,
      licence: licence || null,
    })),
    publications: liveItems(register.publications).map(({ id, name, official, standing }) => ({
      id,
      title: name,
      official,
      standing,
    })),
    terms: liveItems(register.terms).map(({ id, name, aliases }) => ({ id, name, aliases, catalogueIds: [] })),
    errata: [...view.errata.values()].map(({ id, publication, pages, title, text, date }) => ({
      id,
      publication: findItem(register.publications, publication ?? '')?.id ?? null,
      pages,
      title,
      text,
      date,
    })),
    rulings: [...view.rulings.values()]
      .filter((ruling) => isOfAuthority(view, ruling, authority))
      .map((ruling) => datasetRuling(view, ruling)),
  }
}

export function datasetRuling(view: View, ruling: Ruling): DatasetRuling {
  const { register } = view
  const { content } = ruling
  const { status } = content
  const citations = citationsOf(view, content)
  return {
    id: ruling.id,
    revision: ruling.revision,
    status: status.state,
    underReview: false,
    authority: findItem(register.authorities, content.authority)?.id ?? content.authority,
    sections: findItems(register.sections, content.sections).map(({ id }) =>
      sectionPath(register, id).map((section) => section.name),
    ),
    terms: findItems(register.terms, content.terms).map((term) => term.id),
    question: content.question,
    verdict: content.verdict,
    answer: { text: toPlainText(content.answer), markdown: toMarkdown(content.answer), html: toHtml(content.answer) },
    note: toPlainText(content.note) || null,
    citations: citations.map(({ text, publication, pages }) => ({ text, publication: publication?.id ?? null, pages })),
    errata: errataOn(view, citations).map((erratum) => erratum.id),
    links: [
      ...content.links.map((link) => ({ type: link.type, ruling: link.ruling })),
      ...supersededBy(view, ruling.id).map(({ id }) => ({ type: 'supersedes' as const, ruling: id })),
    ],
    decided: decidedOn(ruling),
    lastReviewed: ruling.lastReviewed,
    supersededBy:
      status.state === 'superseded' ? { kind: status.by.kind, id: status.by.id, effect: status.by.effect } : null,
    obsoleteReason: status.state === 'obsolete' ? status.reason : null,
  }
}
