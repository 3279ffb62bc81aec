import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { currentLanguage } from '@/lib/domain/messages/locale'
import type { Links } from '@/lib/domain/richtext/html'
import type { Wording } from '@/lib/domain/rulings/content'
import { asRead, InLanguage } from './as-read'
import styles from './ruling.module.css'
import { Question } from './ruling-parts'
import { Words } from './text-links'

interface Props {
  view: View
  content: Wording
  as: 'h1' | 'h2' | 'h3' | 'p'
  /** The heading of a plain statement that has no title. Without it, such a one has none. */
  fallback?: string
  href?: string
  links?: Links
}

/** A ruling's question, under its short title if it has one. The question is never left out, since the verdict answers it. */
export function RulingHeading({ view, content, as, fallback, href, links }: Props): ReactNode {
  const shown = asRead(view, content)
  const { title, question } = shown.words
  const heading = title ?? question ?? fallback
  if (!heading) return null
  const words = (text: string): ReactNode => (
    <InLanguage language={title || question ? shown.language : currentLanguage()}>
      <Words view={view} links={links}>
        {text}
      </Words>
    </InLanguage>
  )
  return (
    <>
      <Question as={as}>{href ? <a href={href}>{words(heading)}</a> : words(heading)}</Question>
      {title && question && <FullQuestion>{words(question)}</FullQuestion>}
    </>
  )
}

/** A question that stands under a short title. */
export function FullQuestion({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.fullQuestion}>{children}</p>
}
