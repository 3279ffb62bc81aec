import type { ReactNode } from 'react'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import type { Term } from '@/lib/domain/register/items'
import { rulingsByTerm, rulingsOnTerm } from '@/lib/domain/terms/recognise'
import { listed, nameKey, withCount } from '@/lib/domain/text'
import { paths, pathsIn, type Query, withQuery } from '../paths'
import { RulingList } from '../rulings/ruling-link'
import { Heading, RowList, SpreadItem, TapLink } from '../ui/layout'
import layout from '../ui/layout.module.css'
import { Pager } from '../ui/pager'
import { SearchForm } from '../ui/search-form'
import { CopyEmbed } from './copy-link'
import { RulesetFrame } from './ruleset-frame'

const RULINGS_PER_PAGE = 50
const TERMS_PER_PAGE = 150

export function TermPage({ view, term, query }: { view: View; term: Term; query: Query }): ReactNode {
  const { about, mentioning } = rulingsOnTerm(view, term)
  const page = pageOf([...about, ...mentioning], query.page, RULINGS_PER_PAGE)
  const timed = pathsIn(view)
  const list = (title: string, all: Ruling[]): ReactNode => {
    const shown = page.items.filter((ruling) => all.includes(ruling))
    return (
      shown.length > 0 && (
        <section className={layout.tight}>
          <h2 className={layout.label}>{withCount(title, all.length)}</h2>
          <RulingList view={view} rulings={shown} />
        </section>
      )
    )
  }
  return (
    <RulesetFrame view={view} narrow today={paths.term(view.slug, term.id)}>
      <Heading title={term.name} above={<a href={timed.terms(view.slug)}>{t('reader.terms')}</a>}>
        {term.aliases.length > 0 && t('reader.alsoCalled', { list: listed(term.aliases) })}
      </Heading>
      {page.total === 0 && <p>{t('reader.noCurrentRulingNames')}</p>}
      {list(t('reader.rulingsAboutIt'), about)}
      {list(t('reader.rulingsWhoseAnswer'), mentioning)}
      <Pager page={page} path={timed.term(view.slug, term.id)} />
      <p className={layout.row} data-screen>
        <TapLink href={withQuery(timed.search(view.slug), { term: term.id })}>{t('reader.searchTheseRulings')}</TapLink>
        {!view.copy && (
          <CopyEmbed path={timed.embeddedTerm(view.slug, term.id)} title={t('reader.rulingsOn', { name: term.name })} />
        )}
      </p>
    </RulesetFrame>
  )
}

/** The terms that some current ruling concerns, from A to Z. */
export function TermsPage({ view, query }: { view: View; query: Query }): ReactNode {
  const here = pathsIn(view).terms(view.slug)
  const wanted = nameKey(query.q ?? '')
  const all = [...rulingsByTerm(view)]
    .filter(([{ name, aliases }]) => [name, ...aliases].some((spelling) => nameKey(spelling).includes(wanted)))
    .sort(([a], [b]) => a.name.localeCompare(b.name, 'en'))
  const page = pageOf(all, query.page, TERMS_PER_PAGE)
  return (
    <RulesetFrame view={view} narrow today={paths.terms(view.slug)}>
      <Heading title={t('reader.terms')}>{t('reader.thingsGameRulings')}</Heading>
      {view.copy?.kind !== 'site' && <SearchForm action={here} label={t('reader.findATerm')} query={query.q} />}
      {page.total === 0 && <p>{wanted ? t('reader.noTermName') : t('reader.noRulingNames')}</p>}
      <RowList>
        {page.items.map(([{ id, name }, rulings]) => (
          <SpreadItem key={id}>
            <a href={pathsIn(view).term(view.slug, id)}>{name}</a>
            <span className={layout.muted}>{rulings.length}</span>
          </SpreadItem>
        ))}
      </RowList>
      <Pager page={page} path={here} query={{ q: query.q }} />
    </RulesetFrame>
  )
}
