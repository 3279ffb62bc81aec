import type { ComponentProps, ReactNode } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { SearchForm } from '@/components/ui/search-form'
import type { Placed } from '@/lib/domain/builder/catalogue'
import { indexBy } from '@/lib/domain/index-by'
import { unbound } from '@/lib/domain/ledger/builder-state'
import { msg, t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { Refusal } from '@/lib/domain/refusal'
import { findItem } from '@/lib/domain/register/lookup'
import { thingKey } from '@/lib/domain/words/thing-key'
import { readBuilder } from '@/lib/server/builder/read-builder'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../../desk-page'
import { ElementRow } from '../element-row'

export const generateMetadata = titled('builder.bindings')

const FOUND = 30

export default deskPage<'ruleset' | 'term'>(async ({ actor, params: { ruleset, term: id }, query }) => {
  const { view, rights, catalogues } = await readBuilder(actor, { ruleset })
  const { slug } = view
  const term = findItem(view.register.terms, id)
  if (!term) throw new Refusal('not-found', msg('builder.rulesetNoSuchTerm'))
  const mayEdit = may(rights, 'keep-builder')
  const { ids, refused } = view.builder.bindings.get(term.id) ?? unbound(term.id)
  const elementsOf = (all: string[]): Placed[] => all.flatMap((own) => catalogues.byId.get(own) ?? [])
  const wanted = thingKey(query.q ?? '')
  const found = [...catalogues.named].flatMap(([element, [key]]) =>
    wanted && (key?.includes(wanted) || element.id === query.q?.trim()) && !ids.includes(element.id) ? element : [],
  )
  const rows = (
    elements: Placed[],
    choices: ComponentProps<typeof ElementRow>['choices'],
    most?: number,
  ): ReactNode => (
    <ul className={layout.rows}>
      {[
        ...indexBy(elements, ({ name, kind, catalogue }) => [
          elements.length > 12 ? `${name} ${kind}` : `${name} ${kind} ${catalogue.id}`,
        ]),
      ]
        .sort(([a], [b]) => a.localeCompare(b, 'en'))
        .slice(0, most)
        .map(([key, own]) => (
          <ElementRow key={key} ruleset={slug} term={term} elements={own} choices={mayEdit ? choices : {}} />
        ))}
    </ul>
  )
  const unlisted = ids.length - elementsOf(ids).length

  return (
    <>
      <Heading title={term.name}>
        <a href={paths.term(slug, term.id)}>{t('builder.itsRulings')}</a>
        {mayEdit && ' · '}
        {mayEdit && <a href={`${deskPaths.register(slug, 'terms')}/${term.id}`}>{t('builder.editItsAliases')}</a>}
      </Heading>
      <div className={layout.measure}>
        <h2>{t('builder.boundTo')}</h2>
        {ids.length === 0 ? <p>{t('builder.nothingCatalogues')}</p> : rows(elementsOf(ids), { Refuse: 'refused' })}
        {unlisted > 0 && <p className={layout.muted}>{t('builder.idsNoCatalogue', { count: unlisted })}</p>}
        {elementsOf(refused).length > 0 && (
          <>
            <h2>{t('builder.refused')}</h2>
            {rows(elementsOf(refused), { Bind: 'confirmed' })}
          </>
        )}
        {mayEdit && (
          <>
            <h2>{t('builder.bindAnother')}</h2>
            <SearchForm
              action={deskPaths.binding(slug, term.id)}
              label={t('builder.nameIdCatalogues')}
              query={query.q}
            />
            {wanted &&
              (found.length > 0 ? rows(found, { Bind: 'confirmed' }, FOUND) : <p>{t('builder.nothingElseName')}</p>)}
            {found.length > FOUND && <p className={layout.muted}>{t('builder.ifNotAmong')}</p>}
          </>
        )}
      </div>
    </>
  )
})
