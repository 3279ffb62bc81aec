import { Fragment, type ReactNode } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { Select } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { rich } from '@/components/ui/rich'
import { likelyPublication } from '@/lib/domain/citations/spellings'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { citationUses } from '@/lib/domain/precedent/listings'
import { itemOptions, NEW_PUBLICATION } from '../../options'
import { mapSpellingAction } from './actions'

const NAMED = 3

export function Unresolved({ view, number }: { view: View; number: string | undefined }): ReactNode {
  const spellings = [...citationUses(view).unresolved.values()].sort((a, b) => b.rulings.length - a.rulings.length)
  if (spellings.length === 0) return null
  const page = pageOf(spellings, number, 8)
  const options = [['', t('register.choose')] as const, NEW_PUBLICATION, ...itemOptions(view.register.publications)]
  return (
    <section id="unresolved" className={layout.card}>
      <h2>{t('register.unresolvedCitations')}</h2>
      <p>
        {t('register.noPublicationSay', {
          count:
            spellings.length === 1
              ? t('register.thisSpelling')
              : t('register.theseSpellings', { count: spellings.length }),
        })}
      </p>
      <ul className={layout.rows}>
        {page.items.map(({ text, rulings }) => (
          <li key={text}>
            <Form action={mapSpellingAction.bind(null, view.slug, text)}>
              <Select
                name="publication"
                label={t('register.means', { text })}
                options={options}
                defaultValue={likelyPublication(view.register, text)?.id}
                hint={rich('register.inRulings', {
                  count: rulings.length,
                  rulings: (
                    <>
                      {rulings.slice(0, NAMED).map(({ id }) => (
                        <Fragment key={id}>
                          {' '}
                          <a href={paths.ruling(id)}>{id}</a>
                        </Fragment>
                      ))}
                    </>
                  ),
                  hasAny: rulings.length > NAMED,
                })}
              />
              <Submit look="button" aria-label={t('register.resolve', { text })}>
                {t('register.resolve2')}
              </Submit>
            </Form>
          </li>
        ))}
      </ul>
      <Pager page={page} href={(to) => `${deskPaths.register(view.slug, 'publications')}?spellings=${to}#unresolved`} />
    </section>
  )
}
