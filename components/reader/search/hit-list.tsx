import type { ReactNode } from 'react'
import { nameIn } from '@/lib/domain/ledger/translations'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { findItems } from '@/lib/domain/register/lookup'
import { isRuling, type Searchable } from '@/lib/domain/search/analyse'
import type { Results } from '@/lib/domain/search/search'
import { filedNames } from '@/lib/domain/terms/term-errata'
import { listed, shorten } from '@/lib/domain/text'
import { pathsIn } from '../../paths'
import { langOf, readersLanguage } from '../../reading'
import { ErratumMeta } from '../../review/erratum-parts'
import { asRead, InLanguage } from '../../rulings/as-read'
import { FiledUnder } from '../../rulings/filed-under'
import { FoldedSame } from '../../rulings/folded-same'
import { FullQuestion } from '../../rulings/ruling-heading'
import { Question, RulingMeta } from '../../rulings/ruling-parts'
import { RowItem } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import { Marked } from '../../ui/marked'

interface Props {
  view: View
  hits: Results['all']['items']
  /** They may not answer the reader's question, so their verdicts are left out. */
  isDoubtful: boolean
  /** What follows a ruling, by its place in the list. */
  after?(ruling: Ruling, place: number): ReactNode
}

/** Search results, each with its question first and then a passage of its answer. */
export function HitList({ view, hits, isDoubtful, after }: Props): ReactNode {
  if (hits.length === 0) return null
  return (
    <ol className={layout.rows}>
      {hits.map(({ subject, headline, snippet, language }, place) => (
        <RowItem key={subject.id}>
          {isRuling(subject) && subject.content.question && <FiledUnder view={view} content={subject.content} />}
          <Question as="h2">
            <a href={pathsIn(view)[isRuling(subject) ? 'ruling' : 'erratum'](subject.id)}>
              <InLanguage language={language}>{otherHeading(view, subject) || <Marked parts={headline} />}</InLanguage>
            </a>
          </Question>
          {isRuling(subject) && asRead(view, subject.content).words.title && subject.content.question && (
            <FullQuestion>
              <InLanguage language={language}>
                <Marked parts={headline} />
              </InLanguage>
            </FullQuestion>
          )}
          {isRuling(subject) ? (
            <RulingMeta view={view} id={subject.id} content={subject.content} hidesVerdict={isDoubtful} />
          ) : (
            <ErratumMeta view={view} erratum={subject} />
          )}
          <p lang={langOf(language)}>
            <Marked parts={snippet} />
          </p>
          {isRuling(subject) && <FoldedSame view={view} ruling={subject} hidesVerdict={isDoubtful} />}
          {isRuling(subject) && after?.(subject, place)}
        </RowItem>
      ))}
    </ol>
  )
}

/** Gives a ruling's short title or, if it has no question either, the names of its sections or terms. It is empty for anything else. */
function otherHeading(view: View, subject: Searchable): string {
  if (!isRuling(subject)) return ''
  const { title, question } = asRead(view, subject.content).words
  if (title || question) return title ?? ''
  const sections = findItems(view.register.sections, subject.content.sections).map((section) =>
    nameIn(section, readersLanguage()),
  )
  return shorten(listed(sections) || filedNames(view, subject.content), 140)
}
