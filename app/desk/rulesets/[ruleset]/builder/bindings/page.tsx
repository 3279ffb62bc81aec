import type { ReactNode } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { Choice, FieldGroup } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Disclosure, Heading, Narrow, RowList, SpreadItem } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { rich } from '@/components/ui/rich'
import { SearchForm } from '@/components/ui/search-form'
import { Tabs } from '@/components/ui/tabs'
import { nearMatches } from '@/lib/domain/builder/near'
import { missingTerms } from '@/lib/domain/builder/new-terms'
import { boundIds } from '@/lib/domain/ledger/builder-state'
import { labels, t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import type { Term } from '@/lib/domain/register/items'
import { liveItems } from '@/lib/domain/register/lookup'
import { rulingsByTerm } from '@/lib/domain/terms/recognise'
import { nameKey } from '@/lib/domain/text'
import { readBuilder } from '@/lib/server/builder/read-builder'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { addTermsAction } from '../actions'
import { ElementRow } from './element-row'

export const generateMetadata = titled('builder.bindings')

const PAGE_SIZE = 40

const LISTS = labels('builderList.', ['near', 'bound', 'unbound'])

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights, catalogues } = await readBuilder(actor, params)
  const { slug, builder } = view
  const mayEdit = may(rights, 'keep-builder')
  const fits = (...names: string[]): boolean => names.some((name) => nameKey(name).includes(nameKey(query.q ?? '')))
  const terms = liveItems(view.register.terms)
    .filter(({ name, aliases }) => fits(name, ...aliases))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
  const lists = {
    near: nearMatches(view, catalogues).filter(({ name, term }) => fits(name, term.name)),
    bound: terms.filter(({ id }) => boundIds(builder, id).length > 0),
    unbound: terms.filter(({ id }) => boundIds(builder, id).length === 0),
  }
  const names = Object.keys(LISTS) as (keyof typeof LISTS)[]
  const shown = names.find((name) => name === query.list) ?? names.find((name) => lists[name].length > 0) ?? 'bound'
  const page = pageOf<(typeof lists)[typeof shown][number]>(lists[shown], query.page, PAGE_SIZE)
  const href = (change: object): string => withQuery(deskPaths.bindings(slug), { q: query.q, list: shown, ...change })

  return (
    <>
      <Heading title={t('builder.bindings')}>{t('builder.termBoundEvery')}</Heading>
      <Narrow>
        {mayEdit && <NewTerms ruleset={slug} terms={missingTerms(view, catalogues)} />}
        <SearchForm action={deskPaths.bindings(slug)} label={t('builder.findATerm')} query={query.q} />
        <Tabs
          look="scrolling"
          label={t('builder.lists')}
          tabs={names.map((list) => ({
            label: `${LISTS[list]} (${lists[list].length})`,
            href: href({ list }),
            isCurrent: list === shown,
          }))}
        />
        {page.total === 0 && <p>{t('builder.thereAreNone')}</p>}
        <RowList>
          {page.items.map((item) =>
            'elements' in item ? (
              <ElementRow key={item.name} ruleset={slug} {...item} offers={mayEdit ? ['confirm', 'refuse'] : []}>
                {rich('builder.isTheTerm', {
                  strong: <strong>{item.name}</strong>,
                  link: <a href={deskPaths.binding(slug, item.term.id)}>{item.term.name}</a>,
                })}
              </ElementRow>
            ) : (
              <SpreadItem key={item.id}>
                <a href={deskPaths.binding(slug, item.id)}>{item.name}</a>
                <span className={layout.muted}>
                  {t('count.ids', { count: boundIds(builder, item.id).length })} ·{' '}
                  {t('count.rulings', { count: rulingsByTerm(view).get(item)?.length ?? 0 })}
                </span>
              </SpreadItem>
            ),
          )}
        </RowList>
        <Pager page={page} href={(number) => href({ page: number })} />
      </Narrow>
    </>
  )
})

function NewTerms({ ruleset, terms }: { ruleset: string; terms: Term[] }): ReactNode {
  if (terms.length === 0) return null
  return (
    <Disclosure className={layout.card} summary={t('builder.rulingsNameThings', { count: terms.length })}>
      <Form action={addTermsAction.bind(null, ruleset)}>
        <Submit>{t('builder.addTickedTerms')}</Submit>
        <FieldGroup name="names" {...labelAndHint('builder.names')}>
          {terms.map(({ name }) => (
            <Choice key={name} name="names" value={name} label={name} defaultChecked />
          ))}
        </FieldGroup>
      </Form>
    </Disclosure>
  )
}
