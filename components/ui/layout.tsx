// The elements that pages are laid out with. For another tag, use the class from layout.module.css directly.

import type { ComponentProps, ReactNode } from 'react'
import layout from './layout.module.css'

/** Its children one below the other. */
export function Stack(props: ComponentProps<'div'>): ReactNode {
  return <div className={layout.stack} {...props} />
}

/** A stack with small gaps, for lines that belong together. */
export function TightStack(props: ComponentProps<'div'>): ReactNode {
  return <div className={layout.tight} {...props} />
}

/** A stack that is no wider than a line of text should be. */
export function Narrow(props: ComponentProps<'div'>): ReactNode {
  return <div className={layout.measure} {...props} />
}

/** Its children side by side. They wrap on a small screen. */
export function Cluster(props: ComponentProps<'div'>): ReactNode {
  return <div className={layout.row} {...props} />
}

/** As many equal columns as fit. */
export function Columns(props: ComponentProps<'div'>): ReactNode {
  return <div className={layout.columns} {...props} />
}

export function RowList(props: ComponentProps<'ul'>): ReactNode {
  return <ul className={layout.rows} {...props} />
}

/** An item of a list that has several lines. */
export function RowItem(props: ComponentProps<'li'>): ReactNode {
  return <li className={layout.tight} {...props} />
}

/** An item of a list, with its first child at the left and its last at the right. */
export function SpreadItem(props: ComponentProps<'li'>): ReactNode {
  return <li className={layout.spread} {...props} />
}

/** A line of badges and short facts. */
export function FactLine(props: ComponentProps<'p'>): ReactNode {
  return <p className={`${layout.row} ${layout.muted}`} {...props} />
}

/** A paragraph of secondary text. */
export function Muted(props: ComponentProps<'p'>): ReactNode {
  return <p className={layout.muted} {...props} />
}

/** A paragraph that keeps its line breaks. */
export function Lines(props: ComponentProps<'p'>): ReactNode {
  return <p className={layout.lines} {...props} />
}

/** A link that is large enough to tap. */
export function TapLink(props: ComponentProps<'a'>): ReactNode {
  return <a className={layout.tap} {...props} />
}

export function NewTabLink(props: ComponentProps<'a'>): ReactNode {
  return <a {...props} target="_blank" rel="noopener" />
}

/** A framed section. With `isLandmark`, screen readers list it under its title. */
export function Card({
  title,
  isLandmark,
  children,
  ...props
}: ComponentProps<'section'> & { isLandmark?: boolean }): ReactNode {
  return (
    <section className={layout.card} aria-label={isLandmark ? title : undefined} {...props}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  )
}

/** Folds its children away under a summary. */
export function Disclosure({
  summary,
  children,
  ...props
}: ComponentProps<'details'> & { summary: string }): ReactNode {
  return (
    <details {...props}>
      <summary>{summary}</summary>
      {children}
    </details>
  )
}

interface HeadingProps {
  title: ReactNode
  /** A line that places the page, such as a link to its parent. */
  above?: ReactNode
  actions?: ReactNode
  /** A sentence or two about the page. */
  children?: ReactNode
}

export function Heading({ title, above, actions, children }: HeadingProps): ReactNode {
  return (
    <TightStack>
      {above && <div className={`${layout.row} ${layout.muted}`}>{above}</div>}
      <div className={layout.spread}>
        <h1>{title}</h1>
        {actions && <Cluster>{actions}</Cluster>}
      </div>
      {children && <div className={layout.lead}>{children}</div>}
    </TightStack>
  )
}
