import type { MetadataRoute } from 'next'
import { paths } from '@/components/paths'
import { packCode } from '@/lib/domain/ledger/pack'
import type { View } from '@/lib/domain/ledger/view'
import { countSections, currentRulings } from '@/lib/domain/precedent/listings'
import { rulingsByTerm } from '@/lib/domain/terms/recognise'
import { publishedRulesets } from '@/lib/server/published/rulesets'
import { siteOrigin } from '@/lib/web/page'

export const dynamic = 'force-dynamic'

/** The protocol's limit for one file. */
const MAX_ADDRESSES = 50_000

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const pages = (await publishedRulesets()).filter(({ isSample }) => !isSample).flatMap(pagesOf)
  return [['/'], ...pages]
    .slice(0, MAX_ADDRESSES)
    .map(([path, lastModified]) => ({ url: siteOrigin() + path, lastModified }))
}

function pagesOf(view: View): [path: string, modified?: string][] {
  const { slug } = view
  const undated = [
    paths.faq(slug),
    ...countSections(view).flatMap(({ section, count }) => (count > 0 ? paths.section(slug, section.id) : [])),
    ...[...view.errata.keys()].map(paths.erratum),
    ...[...rulingsByTerm(view).keys()].map(({ id }) => paths.term(slug, id)),
    ...view.releases.map(({ id }) => paths.release(slug, id)),
    ...[...view.packs.values()].map((pack) => paths.event(packCode(view, pack))),
  ]
  return [
    ...undated.map((path): [string] => [path]),
    ...currentRulings(view).map(({ id, recordedAt }): [string, string] => [paths.ruling(id), recordedAt]),
  ]
}
