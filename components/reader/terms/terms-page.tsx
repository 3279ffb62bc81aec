import type { ReactNode } from 'react'
import { nameIn } from '@/lib/domain/ledger/translations'
import type { View } from '@/lib/domain/ledger/view'
import { perView } from '@/lib/domain/ledger/view'
import { memoise } from '@/lib/domain/memoise'
import { currentLanguage, perLocale } from '@/lib/domain/messages/locale'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import type { Term } from '@/lib/domain/register/items'
import { liveItems } from '@/lib/domain/register/lookup'
import { nameKeysOf } from '@/lib/domain/terms/find-term'
import { houseRulesOn, rulingsByTerm } from '@/lib/domain/terms/recognise'
import { errataByTerm, hasContent } from '@/lib/domain/terms/term-errata'
import { nameKey } from '@/lib/domain/text'
import type { Query } from '../../paths'
import { paths, pathsIn } from '../../paths'
import { Name } from '../../rulings/as-read'
import { joinFacts } from '../../ui/facts'
import { Heading, RowList, SpreadItem } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import { Pager } from '../../ui/pager'
import { SearchForm } from '../../ui/search-form'
import { RulesetFrame } from '../ruleset-frame'

const TERMS_PER_PAGE = 150
const collator = perLocale((locale) => new Intl.Collator(locale))

/** By the names that a reader of each language sees. */
const termsInOrder = perView((view) =>
  memoise((language: string) =>
    liveItems(view.register.terms)
      .filter((term) => hasContent(view, term))
      .sort((a, b) => collator().compare(nameIn(a, language), nameIn(b, language))),
  ),
)

/** The terms that have a text, an erratum or a ruling, from A to Z. */
export function TermsPage({ view, query }: { view: View; query: Query }): ReactNode {
  const here = pathsIn(view).terms(view.slug)
  const wanted = nameKey(query.q ?? '')
  const isWanted = (term: Term): boolean => nameKeysOf(term).some((key) => key.includes(wanted))
  const terms = termsInOrder(view)(currentLanguage())
  const page = pageOf(wanted ? terms.filter(isWanted) : terms, query.page, TERMS_PER_PAGE)
  return (
    <RulesetFrame view={view} narrow today={paths.terms(view.slug)}>
      <Heading title={t('reader.terms')}>{t('reader.thingsGameRulings')}</Heading>
      {view.copy?.kind !== 'site' && <SearchForm action={here} label={t('reader.findATerm')} query={query.q} />}
      {page.total === 0 && <p>{wanted ? t('reader.noTermName') : t('reader.noRulingNames')}</p>}
      <RowList>
        {page.items.map((term) => (
          <TermRow key={term.id} view={view} term={term} />
        ))}
      </RowList>
      <Pager page={page} path={here} query={{ q: query.q }} />
    </RulesetFrame>
  )
}

/** A term in a list, with how much there is on it. */
export function TermRow({ view, term }: { view: View; term: Term }): ReactNode {
  const rulings = rulingsByTerm(view).get(term)?.length ?? 0
  const errata = errataByTerm(view).get(term)?.length ?? 0
  return (
    <SpreadItem>
      <a href={pathsIn(view).term(view.slug, term.id)}>
        <Name view={view} of={term} />
      </a>
      <span className={layout.muted}>
        {joinFacts([
          houseRulesOn(view, term).length > 0 && t('reader.houseRule'),
          errata > 0 && t('count.errata', { count: errata }),
          rulings > 0 && t('count.rulings', { count: rulings }),
        ])}
      </span>
    </SpreadItem>
  )
}
