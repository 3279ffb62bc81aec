import { Fragment, type ReactNode } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { Select } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Card, RowList } from '@/components/ui/layout'
import { Pager } from '@/components/ui/pager'
import { rich } from '@/components/ui/rich'
import { likelyPublication } from '@/lib/domain/citations/spellings'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { citationUses } from '@/lib/domain/precedent/listings'
import { itemOptions, newPublicationOption } from '../../options'
import { mapSpellingAction } from './actions'

const PAGE_SIZE = 8

const MAX_LINKS = 3

/** `first` is a spelling to put at the top. */
export function Unresolved({ view, number, first }: { view: View; number?: string; first?: string }): ReactNode {
  const spellings = [...citationUses(view).unresolved.values()].sort(
    (a, b) => Number(b.text === first) - Number(a.text === first) || b.rulings.length - a.rulings.length,
  )
  if (spellings.length === 0) return null
  const page = pageOf(spellings, number, PAGE_SIZE)
  const options = [
    ['', t('register.choose')] as const,
    newPublicationOption(),
    ...itemOptions(view.register.publications),
  ]
  return (
    <Card id="unresolved" title={t('register.unresolvedCitations')}>
      <p>{t('register.noPublicationSay', { count: spellings.length })}</p>
      <RowList>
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
                      {rulings.slice(0, MAX_LINKS).map(({ id }) => (
                        <Fragment key={id}>
                          {' '}
                          <a href={paths.ruling(id)}>{id}</a>
                        </Fragment>
                      ))}
                    </>
                  ),
                  hasMore: rulings.length > MAX_LINKS,
                })}
              />
              <Submit look="button" aria-label={t('register.resolveSpelling', { text })}>
                {t('register.resolve')}
              </Submit>
            </Form>
          </li>
        ))}
      </RowList>
      <Pager page={page} href={(to) => `${deskPaths.register(view.slug, 'publications')}?spellings=${to}#unresolved`} />
    </Card>
  )
}
