import { Fragment, type ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { Section } from '@/lib/domain/register/items'
import { pathsIn } from '../paths'
import { Name } from '../rulings/as-read'
import { Muted } from '../ui/layout'

/** The way from the FAQ down to a section. */
export function Crumbs({ view, path }: { view: View; path: Section[] }): ReactNode {
  return (
    <Muted>
      <a href={pathsIn(view).faq(view.slug)}>{t('reader.faq')}</a>
      {path.map((section) => (
        <Fragment key={section.id}>
          {' › '}
          <a href={pathsIn(view).section(view.slug, section.id)}>
            <Name view={view} of={section} />
          </a>
        </Fragment>
      ))}
    </Muted>
  )
}
