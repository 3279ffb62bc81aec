import type { ReactNode } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { Heading, Muted, Narrow, RowList } from '@/components/ui/layout'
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
import { ElementRow, type Offer } from '../element-row'

export const generateMetadata = titled('builder.bindings')

const MAX_FOUND = 30
/** In a longer list, the elements of one name and kind share a row, whatever their catalogues. */
const MAX_SEPARATE = 12

export default deskPage<'ruleset' | 'term'>(async ({ actor, params: { ruleset, term: id }, query }) => {
  const { view, rights, catalogues } = await readBuilder(actor, { ruleset })
  const { slug } = view
  const term = findItem(view.register.terms, id)
  if (!term) throw new Refusal('not-found', msg('builder.rulesetNoSuchTerm'))
  const mayEdit = may(rights, 'keep-builder')
  const { ids, refused } = view.builder.bindings.get(term.id) ?? unbound(term.id)
  const elementsOf = (all: string[]): Placed[] => all.flatMap((elementId) => catalogues.byId.get(elementId) ?? [])
  const wanted = thingKey(query.q ?? '')
  const found = [...catalogues.named].flatMap(([element, [key]]) =>
    wanted && (key?.includes(wanted) || element.id === query.q?.trim()) && !ids.includes(element.id) ? element : [],
  )
  const rows = (elements: Placed[], offer: Offer, most?: number): ReactNode => (
    <RowList>
      {[
        ...indexBy(elements, ({ name, kind, catalogue }) => [
          elements.length > MAX_SEPARATE ? `${name} ${kind}` : `${name} ${kind} ${catalogue.id}`,
        ]),
      ]
        .sort(([a], [b]) => a.localeCompare(b, 'en'))
        .slice(0, most)
        .map(([key, group]) => (
          <ElementRow key={key} ruleset={slug} term={term} elements={group} offers={mayEdit ? [offer] : []} />
        ))}
    </RowList>
  )
  const unlisted = ids.length - elementsOf(ids).length

  return (
    <>
      <Heading title={term.name}>
        <a href={paths.term(slug, term.id)}>{t('builder.itsRulings')}</a>
        {mayEdit && ' · '}
        {mayEdit && <a href={deskPaths.registerItem(slug, 'terms', term.id)}>{t('builder.editItsAliases')}</a>}
      </Heading>
      <Narrow>
        <h2>{t('builder.boundTo')}</h2>
        {ids.length === 0 ? <p>{t('builder.nothingCatalogues')}</p> : rows(elementsOf(ids), 'refuse')}
        {unlisted > 0 && <Muted>{t('builder.idsNoCatalogue', { count: unlisted })}</Muted>}
        {elementsOf(refused).length > 0 && (
          <>
            <h2>{t('builder.refused')}</h2>
            {rows(elementsOf(refused), 'bind')}
          </>
        )}
        {mayEdit && (
          <>
            <h2>{t('builder.bindAnother')}</h2>
            <SearchForm
              action={deskPaths.binding(slug, term.id)}
              label={t('builder.nameIdCatalogues')}
              placeholder={t('builder.nameOrId')}
              query={query.q}
            />
            {wanted && (found.length > 0 ? rows(found, 'bind', MAX_FOUND) : <p>{t('builder.nothingElseName')}</p>)}
            {found.length > MAX_FOUND && <Muted>{t('builder.ifNotAmong')}</Muted>}
          </>
        )}
      </Narrow>
    </>
  )
})
