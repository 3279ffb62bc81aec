import { Fragment, type ReactNode } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { Select } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { likelyPublication } from '@/lib/domain/citations/spellings'
import type { View } from '@/lib/domain/ledger/view'
import { pageOf } from '@/lib/domain/paging'
import { citationUses } from '@/lib/domain/precedent/listings'
import { counted } from '@/lib/domain/text'
import { itemOptions, NEW_PUBLICATION } from '../../options'
import { mapSpellingAction } from './actions'

const NAMED = 3

export function Unresolved({ view, number }: { view: View; number: string | undefined }): ReactNode {
  const spellings = [...citationUses(view).unresolved.values()].sort((a, b) => b.rulings.length - a.rulings.length)
  if (spellings.length === 0) return null
  const page = pageOf(spellings, number, 8)
  const options = [['', 'Choose…'] as const, NEW_PUBLICATION, ...itemOptions(view.register.publications)]
  return (
    <section id="unresolved" className={layout.card}>
      <h2>Unresolved citations</h2>
      <p>
        No publication has {spellings.length === 1 ? 'this spelling' : `these ${spellings.length} spellings`}. Say what
        one means, and every ruling that uses it is mended at once. Where one looks like a slip of the keys, the likely
        publication is chosen already.
      </p>
      <ul className={layout.rows}>
        {page.items.map(({ text, rulings }) => (
          <li key={text}>
            <Form action={mapSpellingAction.bind(null, view.slug, text)}>
              <Select
                name="publication"
                label={`“${text}” means`}
                options={options}
                defaultValue={likelyPublication(view.register, text)?.id}
                hint={
                  <>
                    In {counted(rulings.length, 'ruling')}:
                    {rulings.slice(0, NAMED).map(({ id }) => (
                      <Fragment key={id}>
                        {' '}
                        <a href={paths.ruling(id)}>{id}</a>
                      </Fragment>
                    ))}
                    {rulings.length > NAMED && ' …'}
                  </>
                }
              />
              <Submit look="button" aria-label={`Resolve: ${text}`}>
                Resolve
              </Submit>
            </Form>
          </li>
        ))}
      </ul>
      <Pager page={page} href={(to) => `${deskPaths.register(view.slug, 'publications')}?spellings=${to}#unresolved`} />
    </section>
  )
}
