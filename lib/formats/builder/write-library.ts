import { renditionOf, translationNote, withWords } from '@/lib/domain/ledger/translations'
import { t } from '@/lib/domain/messages/message'
import { pageRanges } from '@/lib/domain/pages'
import { type Catalogues, systemOf } from '../../domain/builder/catalogue'
import { indexBy } from '../../domain/index-by'
import type { Ruling, View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { currentRulings, isOfAuthority } from '../../domain/precedent/listings'
import { citationsOf } from '../../domain/precedent/relations'
import { Refusal } from '../../domain/refusal'
import type { Authority } from '../../domain/register/items'
import { findItem } from '../../domain/register/lookup'
import { toPlainText } from '../../domain/richtext/plain-text'
import { headline } from '../../domain/rulings/content'
import { termsOf } from '../../domain/terms/recognise'
import { oneLine, shorten } from '../../domain/text'
import { builderId, libraryName } from './ids'
import { listTag, tag } from './tag'

const MAX_NAME = 250

/** A library catalogue in the schema 2.03: a shared rule for each current ruling, and an info group for each term. */
export function toLibrary(view: View, catalogues: Catalogues, authority?: Authority, language?: string): string {
  const system = systemOf(catalogues.files)
  if (!system) throw new Refusal('invalid', msg('builder.libraryBelongsGame'))
  const rulings = currentRulings(view).filter((ruling) => isOfAuthority(view, ruling, authority))
  const publications = new Map(rulings.map((ruling) => sourceOf(view, ruling)).map((source) => [source.id, source]))
  const head = {
    xmlns: 'http://www.battlescribe.net/schema/catalogueSchema',
    id: builderId(view, 'library'),
    name: libraryName(view),
    revision: view.sequence,
    battleScribeVersion: '2.03',
    authorName: findItem(view.register.authorities, view.settings.authority)?.name,
    library: true,
    gameSystemId: system.id,
    gameSystemRevision: system.revision,
    // BattleScribe's schema lacks this, but New Recruit writes it on every catalogue.
    type: 'catalogue',
  }
  const body = [
    ...listTag(
      'publications',
      [...publications.values()].flatMap(({ id, name }) => tag('publication', { id, name })),
    ),
    ...listTag(
      'sharedRules',
      rulings.flatMap((ruling) => ruleOf(view, ruling, language)),
    ),
    ...listTag('sharedInfoGroups', groupsOf(view, catalogues, new Set(rulings), language)),
  ]
  return ['<?xml version="1.0" encoding="UTF-8" standalone="yes"?>', ...tag('catalogue', head, body), ''].join('\n')
}

/** A rule has room for one: an official page if it cites any, and its authority if it cites no publication. */
function sourceOf(view: View, { content }: Ruling): { id: string; name: string; page?: string } {
  const [best] = citationsOf(view, content)
    .flatMap(({ publication, pages }) =>
      publication ? { publication, pages, rank: (pages.length > 0 ? 2 : 0) + Number(publication.official) } : [],
    )
    .sort((a, b) => b.rank - a.rank)
  const { id = content.authority, name = id } =
    best?.publication ?? findItem(view.register.authorities, content.authority) ?? {}
  const page = best?.pages.length ? pageRanges(best.pages).replaceAll('–', '-') : undefined
  return { id: builderId(view, best ? 'publication' : 'authority', id), name, page }
}

function nameOf(view: View, ruling: Ruling, language?: string): string {
  return `FAQ: ${shorten(oneLine(headline(renditionOf(view, ruling, language).words)), MAX_NAME)} (${ruling.id})`
}

function ruleOf(view: View, ruling: Ruling, language?: string): string[] {
  const { id, revision, underReview } = ruling
  const shown = renditionOf(view, ruling, language)
  const content = withWords(ruling.content, shown)
  const { id: publicationId, page } = sourceOf(view, ruling)
  const note = toPlainText(content.note)
  const authority = findItem(view.register.authorities, content.authority)?.name
  const sources = content.citations.map(({ text }) => text).join('; ')
  const description = [
    oneLine(content.question ?? '').length > MAX_NAME && content.question,
    toPlainText(content.answer),
    translationNote(shown),
    note && t('export.note', { note }),
    t('export.builderRecord', {
      authority,
      id,
      revision: String(revision),
      isUnderReview: underReview.length > 0,
      hasSources: sources !== '',
      sources,
    }),
  ]
  const attributes = {
    id: builderId(view, 'rule', id),
    name: nameOf(view, ruling, language),
    hidden: false,
    publicationId,
    page,
  }
  return tag('rule', attributes, tag('description', {}, description.filter(Boolean).join('\n\n')))
}

/** A group stays when its rulings retire or its term is merged, so that no link in the builder's data breaks. */
function groupsOf(view: View, catalogues: Catalogues, included: Set<Ruling>, language?: string): string[] {
  const byTerm = indexBy(view.rulings.values(), ({ id, content }) =>
    termsOf(view.register, content, id).map((term) => term.id),
  )
  return [...view.register.terms.values()].flatMap((term) => {
    const id = builderId(view, 'term', term.id)
    const rulings = byTerm.get(findItem(view.register.terms, term.id)?.id ?? '') ?? []
    const links = rulings
      .filter((ruling) => included.has(ruling))
      .flatMap((ruling) =>
        tag('infoLink', {
          id: builderId(view, 'link', term.id, ruling.id),
          name: nameOf(view, ruling, language),
          hidden: false,
          type: 'rule',
          targetId: builderId(view, 'rule', ruling.id),
        }),
      )
    const isWanted = rulings.length > 0 || catalogues.byTarget.has(id)
    return isWanted
      ? tag('infoGroup', { id, name: `FAQ (${term.name})`, hidden: false }, listTag('infoLinks', links))
      : []
  })
}
