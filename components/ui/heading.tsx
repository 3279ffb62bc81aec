import type { ReactNode } from 'react'
import styles from './heading.module.css'
import { Cluster, TightStack } from './layout'
import layout from './layout.module.css'

interface Props {
  title: ReactNode
  /** A line that places the page, such as a link to its parent. */
  above?: ReactNode
  actions?: ReactNode
  /** A sentence or two about the page. */
  children?: ReactNode
}

export function Heading({ title, above, actions, children }: Props): ReactNode {
  return (
    <TightStack>
      {above && <div className={`${layout.row} ${layout.muted}`}>{above}</div>}
      <div className={layout.spread}>
        <h1>{title}</h1>
        {actions && <Cluster>{actions}</Cluster>}
      </div>
      {children && <div className={styles.lead}>{children}</div>}
    </TightStack>
  )
}
