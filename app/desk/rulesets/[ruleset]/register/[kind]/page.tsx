import { ArrowDown, ArrowUp, ArrowUpToLine, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { PublicationBadges } from '@/components/rulings/ruling-parts'
import { LinkButton } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { SearchForm } from '@/components/ui/search-form'
import type { View } from '@/lib/domain/ledger/view'
import { labels, t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { countSections } from '@/lib/domain/precedent/listings'
import { type Item, KIND_NOUNS, type RegisterKind } from '@/lib/domain/register/items'
import { itemsOf, liveItems } from '@/lib/domain/register/lookup'
import { sectionLabel } from '@/lib/domain/register/sections'
import { twinSections } from '@/lib/domain/register/twins'
import { capitalise, nameKey } from '@/lib/domain/text'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { missingPresetTerms } from '@/lib/server/register/preset-terms'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { addPresetTermsAction, moveItemAction } from './actions'
import { kindOf } from './kind'
import { Unresolved } from './unresolved'

export const generateMetadata = titled('register.register')

const ABOUT: Record<RegisterKind, string> = labels('registerAbout.', [
  'sections',
  'authorities',
  'publications',
  'terms',
])

interface Row {
  item: Item
  depth: number
  detail: string
}

export default deskPage<'ruleset' | 'kind'>(async ({ actor, params, query }) => {
  const { view } = await openRuleset(actor, params.ruleset, 'edit-register')
  const kind = kindOf(params.kind)
  const here = deskPaths.register(view.slug, kind)
  const all = rowsOf(view, kind)
  const wanted = nameKey(query.q ?? '')
  const page = pageOf(
    all.filter(({ item, detail }) => nameKey(`${item.name} ${detail}`).includes(wanted)),
    query.page,
    50,
  )
  const missing = kind === 'terms' ? await missingPresetTerms(view) : []
  const twins = kind === 'sections' ? [...twinSections(view.register)] : []
  const saved = view.register[kind].get(query.saved ?? '')

  return (
    <div className={layout.stack}>
      <Heading
        title={capitalise(kind)}
        actions={
          <LinkButton href={`${here}/new`} look="primary">
            <Plus size={18} aria-hidden /> {t('register.new', { kind: KIND_NOUNS[kind] })}
          </LinkButton>
        }
      >
        {ABOUT[kind]} {t('register.registerNeedsNo')}
      </Heading>
      {saved && (
        <Notice tone="good" role="status">
          {query.resolved
            ? t('register.everyCitationSpelling', { name: saved.name })
            : t('register.isSaved', { name: saved.name })}
        </Notice>
      )}
      {missing.length > 0 && (
        <Notice>
          <p>{t('register.gamesPresetTerms', { count: missing.length })}</p>
          <ActionButton action={addPresetTermsAction.bind(null, view.slug)}>{t('register.addThem')}</ActionButton>
        </Notice>
      )}
      {twins.length > 0 && (
        <Notice>
          <p>{t('register.theseSectionsNearly')}</p>
          <ul>
            {twins.map(([twin, first]) => (
              <li key={twin.id}>
                <a href={`${here}/${twin.id}?into=${first.id}#merge`}>
                  {t('register.mergeInto', { name: twin.name, register: sectionLabel(view.register, first.id) })}
                </a>
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {kind === 'publications' && <Unresolved view={view} number={query.spellings} />}
      {(all.length > 30 || wanted) && (
        <SearchForm action={here} label={t('register.findAmongThe', { kind })} query={query.q} />
      )}
      {page.total === 0 ? (
        <p>{wanted ? t('register.nothingMatchesTry') : t('register.noYetAdd', { kind })}</p>
      ) : (
        <ul className={layout.rows}>
          {page.items.map(({ item, depth, detail }) => (
            <li key={item.id} className={layout.spread} style={{ paddingLeft: `${depth * 1.25}rem` }}>
              <div>
                <p className={layout.row}>
                  <a href={`${here}/${item.id}`}>
                    <strong>{item.name}</strong>
                  </a>
                  {'standing' in item && <PublicationBadges publication={item} />}
                </p>
                <p className={layout.muted}>{detail}</p>
              </div>
              {(kind === 'sections' || kind === 'authorities') && (
                <Mover ruleset={view.slug} kind={kind} item={item} all={all} />
              )}
            </li>
          ))}
        </ul>
      )}
      <Pager page={page} href={(number) => withQuery(here, { q: query.q, page: number })} />
    </div>
  )
})

function rowsOf(view: View, kind: RegisterKind): Row[] {
  if (kind === 'sections') {
    return countSections(view).map(({ section, depth, count }) => ({
      item: section,
      depth,
      detail: t('count.rulings', { count }),
    }))
  }
  return liveItems<Item<typeof kind>>(itemsOf(view.register, kind)).map((item) => ({
    item,
    depth: 0,
    detail: [...item.aliases, ...(('searchWords' in item && item.searchWords) || [])]
      .map((alias) => (typeof alias === 'string' ? alias : alias.name))
      .join(' · '),
  }))
}

function Mover({
  ruleset,
  kind,
  item,
  all,
}: {
  ruleset: string
  kind: 'sections' | 'authorities'
  item: Item
  all: Row[]
}): ReactNode {
  const parentOf = (other: Item): string | null => ('parent' in other ? other.parent : null)
  const peers = all.map((row) => row.item).filter((other) => parentOf(other) === parentOf(item))
  return (
    <div className={layout.inline}>
      {peers.indexOf(item) > 1 && (
        <ActionButton
          action={moveItemAction.bind(null, ruleset, kind, item.id, 'top')}
          look="quiet"
          aria-label={t('register.top', { name: item.name })}
        >
          <ArrowUpToLine size={16} aria-hidden /> {t('register.top2')}
        </ActionButton>
      )}
      {item !== peers[0] && (
        <ActionButton
          action={moveItemAction.bind(null, ruleset, kind, item.id, -1)}
          look="quiet"
          aria-label={t('register.up', { name: item.name })}
        >
          <ArrowUp size={16} aria-hidden /> {t('register.up2')}
        </ActionButton>
      )}
      {item !== peers.at(-1) && (
        <ActionButton
          action={moveItemAction.bind(null, ruleset, kind, item.id, 1)}
          look="quiet"
          aria-label={t('register.down', { name: item.name })}
        >
          <ArrowDown size={16} aria-hidden /> {t('register.down2')}
        </ActionButton>
      )}
    </div>
  )
}
