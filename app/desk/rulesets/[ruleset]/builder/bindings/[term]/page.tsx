import type { ComponentProps, ReactNode } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { SearchForm } from '@/components/ui/search-form'
import type { Placed } from '@/lib/domain/builder/catalogue'
import { indexBy } from '@/lib/domain/index-by'
import { unbound } from '@/lib/domain/ledger/builder-state'
import { may } from '@/lib/domain/permissions'
import { Refusal } from '@/lib/domain/refusal'
import { findItem } from '@/lib/domain/register/lookup'
import { counted } from '@/lib/domain/text'
import { thingKey } from '@/lib/domain/words/thing-key'
import { readBuilder } from '@/lib/server/builder/read-builder'
import { deskPage } from '../../../../../desk-page'
import { ElementRow } from '../element-row'

export const metadata = { title: 'Bindings' }

const FOUND = 30

export default deskPage<'ruleset' | 'term'>(async ({ actor, params: { ruleset, term: id }, query }) => {
  const { view, rights, catalogues } = await readBuilder(actor, { ruleset })
  const { slug } = view
  const term = findItem(view.register.terms, id)
  if (!term) throw new Refusal('not-found', 'This ruleset has no such term.')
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
        <a href={paths.term(slug, term.id)}>Its rulings</a>
        {mayEdit && ' · '}
        {mayEdit && <a href={`${deskPaths.register(slug, 'terms')}/${term.id}`}>Edit its aliases</a>}
      </Heading>
      <div className={layout.measure}>
        <h2>Bound to</h2>
        {ids.length === 0 ? <p>Nothing in the catalogues.</p> : rows(elementsOf(ids), { Refuse: 'refused' })}
        {unlisted > 0 && <p className={layout.muted}>And to {counted(unlisted, 'id')} that no catalogue here has.</p>}
        {elementsOf(refused).length > 0 && (
          <>
            <h2>Refused</h2>
            {rows(elementsOf(refused), { Bind: 'confirmed' })}
          </>
        )}
        {mayEdit && (
          <>
            <h2>Bind another</h2>
            <SearchForm
              action={deskPaths.binding(slug, term.id)}
              label="A name or an id in the catalogues"
              query={query.q}
            />
            {wanted &&
              (found.length > 0 ? (
                rows(found, { Bind: 'confirmed' }, FOUND)
              ) : (
                <p>Nothing else has that in its name.</p>
              ))}
            {found.length > FOUND && <p className={layout.muted}>If it is not among these, type more of its name.</p>}
          </>
        )}
      </div>
    </>
  )
})
