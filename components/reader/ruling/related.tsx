import type { ReactNode } from 'react'
import type { Erratum } from '@/lib/domain/ledger/erratum'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { wasSame } from '@/lib/domain/precedent/sameness'
import { neighboursOf, precedence } from '@/lib/domain/precedent/web'
import type { Content } from '@/lib/domain/rulings/content'
import { errataOnRuling } from '@/lib/domain/terms/errata-on-ruling'
import { paths, pathsIn } from '../../paths'
import { ErratumLink } from '../../review/erratum-parts'
import { RulingLink } from '../../rulings/ruling-link'
import { Disclosure, Muted, RowList, TapLink } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import { rich } from '../../ui/rich'
import { PrecedentGraph } from './graph'
import styles from './ruling-page.module.css'

interface Props {
  view: View
  id: string
  content: Content
}

/** The errata that bear on a ruling, and folded away those that only share a page with it. */
export function RulingErrata({ view, id, content, onlyBearing }: Props & { onlyBearing?: boolean }): ReactNode {
  const { bearing, samePage: onSamePage } = errataOnRuling(view, content, view.rulings.get(id))
  const samePage = onlyBearing ? [] : onSamePage
  const list = (errata: Erratum[]): ReactNode => (
    <ul className={`${layout.bare} ${layout.stack}`}>
      {errata.map((erratum) => (
        <li key={erratum.id}>
          <ErratumLink view={view} erratum={erratum} />
        </li>
      ))}
    </ul>
  )
  if (bearing.length + samePage.length === 0) return null
  return (
    <section className={styles.part}>
      {bearing.length > 0 && (
        <>
          <h2 className={layout.label}>{t('reader.errata')}</h2>
          {list(bearing)}
        </>
      )}
      {samePage.length > 0 && (
        <Disclosure summary={t('reader.errataAlsoOnPage', { count: samePage.length })}>{list(samePage)}</Disclosure>
      )}
    </section>
  )
}

/** Lists the rulings that this one links to or is linked from, here and in other editions. */
export function Related({
  view,
  id,
  content,
  editions,
}: Props & { editions: { view: View; ruling: Ruling }[] }): ReactNode {
  const neighbours = neighboursOf(view, id, content)
  if (neighbours.length + editions.length === 0) return null
  const beside = (other: string): ReactNode =>
    !view.copy && (
      <TapLink href={pathsIn(view).beside(id, other)}>
        {rich('reader.readTwoSide', { span: <span className={layout.hidden}>: {other}</span> })}
      </TapLink>
    )

  return (
    <section className={layout.tight}>
      <h2 className={layout.label}>{t('reader.related')}</h2>
      <PrecedentGraph view={view} subject={{ id, content }} neighbours={neighbours} />
      <RowList>
        {neighbours.map(({ type, label, ruling }) => (
          <li key={`${label} ${ruling.id}`}>
            <Muted>{type === 'same-as' && wasSame(view, id, ruling.id) ? t('reader.wasSame') : label}</Muted>
            <RulingLink view={view} ruling={ruling} />
            {type === 'same-as' && beside(ruling.id)}
            {type === 'conflicts-with' && (
              <>
                <p>
                  <strong>{precedence(view, { id, content }, ruling).why}</strong>
                </p>
                {beside(ruling.id)}
              </>
            )}
          </li>
        ))}
        {editions.map((other) => (
          <li key={other.ruling.id}>
            <Muted>
              {rich('reader.inAnotherEdition', {
                link: <a href={paths.faq(other.view.slug)}>{other.view.settings.title}</a>,
              })}
            </Muted>
            <RulingLink {...other} />
            {beside(other.ruling.id)}
          </li>
        ))}
      </RowList>
    </section>
  )
}
