import { Fragment, type ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { Section } from '@/lib/domain/register/items'
import { pathsIn } from '../paths'
import { Muted } from '../ui/layout'

/** The way from the FAQ down to a section. */
export function Crumbs({ view, path }: { view: View; path: Section[] }): ReactNode {
  return (
    <Muted>
      <a href={pathsIn(view).faq(view.slug)}>{t('reader.faq')}</a>
      {path.map(({ id, name }) => (
        <Fragment key={id}>
          {' › '}
          <a href={pathsIn(view).section(view.slug, id)}>{name}</a>
        </Fragment>
      ))}
    </Muted>
  )
}
