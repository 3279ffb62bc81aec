import { ArrowDown, ArrowUp, ArrowUpToLine, type LucideIcon, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { PublicationBadges } from '@/components/rulings/sources'
import { Words } from '@/components/rulings/text-links'
import { LinkButton } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/form'
import { Heading, Muted, RowList, SpreadItem, Stack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { SearchForm } from '@/components/ui/search-form'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { countSections } from '@/lib/domain/precedent/listings'
import type { Step } from '@/lib/domain/register/edit'
import { type Item, KIND_NOUNS, type RegisterKind } from '@/lib/domain/register/items'
import { itemsOf, liveItems } from '@/lib/domain/register/lookup'
import { sectionLabel } from '@/lib/domain/register/sections'
import { twinsIn } from '@/lib/domain/review/queue'
import { nameKey } from '@/lib/domain/text'
import { missingPresetTerms } from '@/lib/server/register/preset-terms'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../desk-page'
import { addPresetTermsAction, moveItemAction } from './actions'
import { kindOf } from './kind'
import { NewSymbols, Removed } from './offers'
import { Unresolved } from './unresolved'

export const generateMetadata = titled('register.register')

const PAGE_SIZE = 50

/** A shorter list is read faster than it is searched. */
const MAX_WITHOUT_SEARCH = 30

interface Row {
  item: Item
  depth: number
  detail: string
}

export default rulesetPage<'kind'>('edit-register', async ({ view, ruleset, params, query }) => {
  const kind = kindOf(params.kind)
  const here = deskPaths.register(ruleset, kind)
  const all = rowsOf(view, kind)
  const wanted = nameKey(query.q ?? '')
  const page = pageOf(
    all.filter(({ item, detail }) => nameKey(`${item.name} ${detail}`).includes(wanted)),
    query.page,
    PAGE_SIZE,
  )
  const missing = kind === 'terms' ? await missingPresetTerms(view) : []
  const twins = kind === 'sections' ? [...twinsIn(view)] : []
  const removed = [...itemsOf(view.register, kind).values()].filter(({ isRemoved }) => isRemoved)
  const saved = view.register[kind].get(query.saved ?? '')

  return (
    <Stack>
      <Heading
        title={t(`registerTitle.${kind}`)}
        actions={
          <LinkButton href={`${here}/new`} look="primary">
            <Plus size={18} aria-hidden /> {t('register.newItem', { noun: KIND_NOUNS[kind] })}
          </LinkButton>
        }
      >
        {t(`registerAbout.${kind}`)} {t('register.registerNeedsNo')}
      </Heading>
      {saved && (
        <Notice tone="good" role="status">
          {query.resolved
            ? t('register.everyCitationSpelling', { name: saved.name })
            : t(query.merged ? 'register.isMerged' : 'register.isSaved', { name: saved.name })}
        </Notice>
      )}
      {kind === 'symbols' && <NewSymbols view={view} />}
      {(kind === 'terms' || kind === 'symbols') && (
        <Removed view={view} kind={kind} items={removed} latest={query.removed} />
      )}
      {missing.length > 0 && (
        <Notice>
          <p>{t('register.gamesPresetTerms', { count: missing.length })}</p>
          <ActionButton action={addPresetTermsAction.bind(null, ruleset)}>{t('register.addThem')}</ActionButton>
        </Notice>
      )}
      {twins.length > 0 && (
        <Notice>
          <p>{t('register.theseSectionsNearly')}</p>
          <ul>
            {twins.map(([twin, first]) => (
              <li key={twin.id}>
                <a href={`${here}/${twin.id}?into=${first.id}`}>
                  {t('register.mergeTwin', { name: twin.name, into: sectionLabel(view.register, first.id) })}
                </a>
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {kind === 'publications' && <Unresolved view={view} number={query.spellings} first={query.spelling} />}
      {(all.length > MAX_WITHOUT_SEARCH || wanted) && (
        <SearchForm
          action={here}
          label={t('register.find', { kind })}
          placeholder={t('register.name')}
          query={query.q}
        />
      )}
      {page.total === 0 ? (
        <p>{wanted ? t('register.nothingMatchesTry') : t('register.noYetAdd', { kind })}</p>
      ) : (
        <RowList>
          {page.items.map(({ item, depth, detail }) => (
            <SpreadItem key={item.id} style={{ paddingLeft: `${depth * 1.25}rem` }}>
              <div>
                <p className={layout.row}>
                  <a href={`${here}/${item.id}`}>
                    <strong>{item.name}</strong>
                  </a>
                  {kind === 'symbols' &&
                    ('picture' in item ? (
                      <Words view={view}>{`[${item.name}]`}</Words>
                    ) : (
                      <span className={layout.muted}>{t('register.noPictureYet')}</span>
                    ))}
                  {'standing' in item && <PublicationBadges publication={item} />}
                </p>
                <Muted>{detail}</Muted>
              </div>
              {(kind === 'sections' || kind === 'authorities') && (
                <Mover ruleset={ruleset} kind={kind} item={item} all={all} />
              )}
            </SpreadItem>
          ))}
        </RowList>
      )}
      <Pager page={page} path={here} query={{ q: query.q }} />
    </Stack>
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
    detail: [...item.aliases, ...('searchWords' in item ? (item.searchWords ?? []) : [])]
      .map((alias) => (typeof alias === 'string' ? alias : alias.name))
      .join(' · '),
  }))
}

interface Props {
  ruleset: string
  kind: 'sections' | 'authorities'
  item: Item
  all: Row[]
}

function Mover({ ruleset, kind, item, all }: Props): ReactNode {
  const parentOf = (other: Item): string | null => ('parent' in other ? other.parent : null)
  const peers = all.map((row) => row.item).filter((other) => parentOf(other) === parentOf(item))
  const button = (step: Step, Icon: LucideIcon, label: string): ReactNode => (
    <ActionButton
      action={moveItemAction.bind(null, ruleset, kind, item.id, step)}
      look="quiet"
      aria-label={`${label}: ${item.name}`}
    >
      <Icon size={16} aria-hidden /> {label}
    </ActionButton>
  )
  return (
    <div className={layout.inline}>
      {peers.indexOf(item) > 1 && button('top', ArrowUpToLine, t('register.moveTop'))}
      {item !== peers[0] && button(-1, ArrowUp, t('register.moveUp'))}
      {item !== peers.at(-1) && button(1, ArrowDown, t('register.moveDown'))}
    </div>
  )
}
