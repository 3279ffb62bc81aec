// The files that a repository gets.

import { buildDataset } from '@/lib/domain/dataset/build'
import { datasetInLanguage } from '@/lib/domain/dataset/in-language'
import type { GitSettings } from '@/lib/domain/destinations/settings'
import { indexBy } from '@/lib/domain/index-by'
import { t } from '@/lib/domain/messages/message'
import type { Listing } from '@/lib/domain/precedent/listings'
import { listFaq } from '@/lib/domain/precedent/listings'
import type { Authority, Section, Term } from '@/lib/domain/register/items'
import { termsOf } from '@/lib/domain/terms/recognise'
import type { Dataset } from '../../domain/dataset/schema'
import { nameIn } from '../../domain/ledger/translations'
import type { View } from '../../domain/ledger/view'
import type { FaqPart } from '../export/markdown'
import { toFaqMarkdown } from '../export/markdown'

/** By their paths. Each is written only when it is asked for. */
export type LazyFiles = Map<string, () => string>

/** No section or term can have this id. */
const THE_REST = '_other'

interface Part extends FaqPart {
  id: string
}

/** Gives the Markdown or JSON files of a view. A ruling is in the file of each of its top sections, or of its terms. */
export function filesFor(
  view: View,
  settings: Omit<GitSettings, 'authority'> & { authority?: Authority },
  origin: string,
): LazyFiles {
  const { format, layout, authority } = settings
  const language = settings.language ?? undefined
  const parts = layout === 'one' ? null : partsOf(view, layout, listFaq(view, { authority }), language)
  if (format === 'markdown') {
    const write = (part?: Part) => (): string => toFaqMarkdown(view, { authority, language, origin, part })
    return new Map(parts?.map((part) => [`${layout}/${part.id}.md`, write(part)]) ?? [[`${view.slug}.md`, write()]])
  }
  const original = buildDataset(view, authority)
  const dataset = language ? datasetInLanguage(view, original, language) : original
  if (!parts) return new Map([[`${view.slug}.json`, asJson(dataset)]])

  const byId = new Map(dataset.rulings.map((ruling) => [ruling.id, ruling]))
  const rulingsOf = ({ listings }: Part): Dataset['rulings'] =>
    [...new Set(listings.map(({ ruling }) => ruling.id))].flatMap((id) => byId.get(id) ?? [])
  const retired = dataset.rulings.filter(({ status }) => status !== 'current')
  const { rulings: _rulings, ...frame } = dataset
  const files = parts.map((part): [string, () => string] => [
    `${layout}/${part.id}.json`,
    asJson({ id: part.id, name: part.title, rulings: rulingsOf(part) }),
  ])
  return new Map([['index.json', asJson({ ...frame, files: files.map(([path]) => path), retired })], ...files])
}

function asJson(value: object): () => string {
  return () => `${JSON.stringify(value, null, 2)}\n`
}

function partsOf(view: View, layout: 'sections' | 'terms', listings: Listing[], language?: string): Part[] {
  const homesOf = ({ ruling, path }: Listing): (Section | Term | string)[] => {
    const homes = layout === 'sections' ? path.slice(0, 1) : termsOf(view.register, ruling.content, ruling.id)
    return homes.length > 0 ? homes : [THE_REST]
  }
  return [...indexBy(listings, homesOf)].map(([home, some]) => ({
    id: typeof home === 'string' ? home : home.id,
    title: typeof home === 'string' ? t('destination.theRest', { layout }) : nameIn(home, language),
    listings: some,
    hasWholeSections: layout === 'sections',
  }))
}
