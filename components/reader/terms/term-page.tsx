import type { ReactNode } from 'react'
import type { Ruling } from '@/lib/domain/ledger/ruling'
import { nameIn, wasReworded } from '@/lib/domain/ledger/translations'
import type { View } from '@/lib/domain/ledger/view'
import { currentLanguage } from '@/lib/domain/messages/locale'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { foldSame } from '@/lib/domain/precedent/sameness'
import type { Term } from '@/lib/domain/register/items'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { termWithId } from '@/lib/domain/terms/find-term'
import { houseRulesOn, rulingsOnTerm } from '@/lib/domain/terms/recognise'
import { listed, withCount } from '@/lib/domain/text'
import type { Query } from '../../paths'
import { deskPaths, paths, pathsIn, withQuery } from '../../paths'
import { readersLanguage } from '../../reading'
import { Name } from '../../rulings/as-read'
import { joinFacts } from '../../ui/facts'
import { Heading, Muted, Stack, TapLink } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import { Pager } from '../../ui/pager'
import { CopyEmbed } from '../copy-link'
import { Entry } from '../entry'
import type { Routed } from '../routing/page'
import { withPreview } from '../routing/page'
import type { Visit } from '../routing/visit'
import { found, viewAskedFor } from '../routing/visit'
import { RulesetFrame } from '../ruleset-frame'
import { ErrataNotice, pictureOrigin, TermErrata, TermFace, TermHistory, TermTranslations } from './term-parts'

const RULINGS_PER_PAGE = 50

/** The page of a term, by its id or by one of the game's own. Any but its own id leads on to that. */
export async function termPage(visit: Visit<'ruleset' | 'id'>): Promise<Routed> {
  const { params, query } = visit
  const view = await viewAskedFor(visit)
  const term = termWithId(view.register, params.id)
  if (!term) {
    const { name } = found(view.register.terms.get(params.id.toLowerCase()))
    return { title: name, robots: 'noindex', body: <RemovedTerm view={view} name={name} /> }
  }
  const path = paths.term(view.slug, term.id)
  if (term.id !== params.id.toLowerCase() && !view.copy) return { redirect: withQuery(path, query) }
  const description = term.text
    ? toPlainText(term.text)
    : t('reader.rulingsEachSources', { name: nameIn(term, currentLanguage()) })
  const body = <TermPage view={view} term={term} query={query} />
  return {
    ...withPreview(view, { title: nameIn(term, currentLanguage()), description, path, query, body }),
    pictureFrom: pictureOrigin(term),
  }
}

function TermPage({ view, term, query }: { view: View; term: Term; query: Query }): ReactNode {
  const onTerm = rulingsOnTerm(view, term)
  // At an event, house rules apply before all else.
  const houseRules = houseRulesOn(view, term)
  const about = foldSame(view, onTerm.about).filter((ruling) => !houseRules.includes(ruling))
  const asking = new Set([...houseRules, ...about])
  const mentioning = foldSame(view, onTerm.mentioning).filter((ruling) => !asking.has(ruling))
  const page = pageOf([...about, ...mentioning], query.page, RULINGS_PER_PAGE)
  const timed = pathsIn(view)
  const list = (title: string, all: Ruling[]): ReactNode => {
    const shown = page.items.filter((ruling) => all.includes(ruling))
    return (
      shown.length > 0 && (
        <section className={layout.stack}>
          <h2 className={layout.label}>{withCount(title, all.length)}</h2>
          {shown.map((ruling) => (
            <Entry key={ruling.id} view={view} ruling={ruling} here={term} />
          ))}
        </section>
      )
    )
  }
  const isReworded = wasReworded(view, term.id)
  const name = nameIn(term, readersLanguage())
  return (
    <RulesetFrame view={view} narrow today={paths.term(view.slug, term.id)}>
      <Stack>
        <Heading
          title={<Name view={view} of={term} />}
          above={<a href={timed.terms(view.slug)}>{t('reader.terms')}</a>}
        >
          {joinFacts([
            name !== term.name && term.name,
            term.set,
            term.aliases.length > 0 && t('reader.alsoCalled', { list: listed(term.aliases) }),
          ])}
        </Heading>
        {houseRules.map((ruling) => (
          <Entry key={ruling.id} view={view} ruling={ruling} here={term} as="h2" />
        ))}
        <ErrataNotice view={view} term={term} />
        <TermFace view={view} term={term} />
        {isReworded && page.total > 0 && <Muted>{t('reader.textWasReworded')}</Muted>}
        {(term.translations || view.termHistories.has(term.id)) && (
          <div>
            <TermHistory view={view} term={term} />
            <TermTranslations view={view} term={term} />
          </div>
        )}
      </Stack>
      {page.number === 1 && <TermErrata view={view} term={term} />}
      {page.total + houseRules.length === 0 && <p>{t('reader.noCurrentRulingNames')}</p>}
      {list(t('reader.rulingsAboutIt'), about)}
      {list(t('reader.rulingsWhoseAnswer'), mentioning)}
      <Pager page={page} path={timed.term(view.slug, term.id)} />
      <p className={layout.row} data-screen>
        {page.total > 0 && (
          <TapLink href={withQuery(timed.search(view.slug), { term: term.id })}>
            {t('reader.searchTheseRulings')}
          </TapLink>
        )}
        <TapLink href={withQuery(timed.search(view.slug), { q: name, list: 1 })}>
          {t('reader.searchAllFor', { name })}
        </TapLink>
        {!view.copy && (
          <>
            <CopyEmbed path={timed.embeddedTerm(view.slug, term.id)} title={t('reader.rulingsOn', { name })} />
            <TapLink href={deskPaths.registerItem(view.slug, 'terms', term.id)} rel="nofollow">
              {t('reader.membersEditTerm')}
            </TapLink>
          </>
        )}
      </p>
    </RulesetFrame>
  )
}

function RemovedTerm({ view, name }: { view: View; name: string }): ReactNode {
  return (
    <RulesetFrame view={view} narrow>
      <Heading title={name} above={<a href={pathsIn(view).terms(view.slug)}>{t('reader.terms')}</a>}>
        {t('reader.termWasRemoved')}
      </Heading>
      <TapLink href={withQuery(pathsIn(view).search(view.slug), { q: name, list: 1 })}>
        {t('reader.searchAllFor', { name })}
      </TapLink>
    </RulesetFrame>
  )
}
