import { ArrowDown, ArrowUp } from 'lucide-react'
import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { ReviewBadge, StatusBadge } from '@/components/rulings/badges'
import { Words } from '@/components/rulings/text-links'
import { TapLink } from '@/components/ui/layout'
import { describeDate } from '@/lib/domain/dates/describe-date'
import type { Ruling } from '@/lib/domain/ledger/ruling'
import type { View } from '@/lib/domain/ledger/view'
import { decidedOn } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { authorityOf } from '@/lib/domain/precedent/listings'
import { findItems } from '@/lib/domain/register/lookup'
import { sectionLabel } from '@/lib/domain/register/sections'
import type { SortColumn } from '@/lib/domain/review/sort-rulings'
import { SORT_COLUMNS } from '@/lib/domain/review/sort-rulings'
import { captionOf } from '@/lib/domain/rulings/content'
import { filedNames } from '@/lib/domain/terms/term-errata'
import { shorten } from '@/lib/domain/text'
import styles from './table.module.css'

interface Props {
  view: View
  rulings: Ruling[]
  sorted: { column: SortColumn; isDescending: boolean }
  sortPath(column: SortColumn, isDescending: boolean): string
  /** Whether each row has a box, named `rulings`, for the form around the table. */
  hasBoxes: boolean
}

const QUESTION_LENGTH = 200

export function RulingsTable({ view, rulings, sorted, sortPath, hasBoxes }: Props): ReactNode {
  const { register, slug } = view
  const date = (day: string | null): string => (day ? describeDate(day) : '')
  return (
    <table className={styles.table} aria-label={t('ruling.rulings')}>
      <thead>
        <tr>
          {SORT_COLUMNS.map((column) => {
            const isSorted = sorted.column === column
            const Arrow = sorted.isDescending ? ArrowDown : ArrowUp
            const direction = sorted.isDescending ? 'descending' : 'ascending'
            return (
              <th key={column} scope="col" aria-sort={isSorted ? direction : undefined}>
                <TapLink href={sortPath(column, isSorted && !sorted.isDescending)}>
                  {t(`column.${column}`)} {isSorted && <Arrow size={15} aria-hidden />}
                </TapLink>
              </th>
            )
          })}
        </tr>
      </thead>
      <tbody>
        {rulings.map((ruling) => {
          const { id, content } = ruling
          const sections = findItems(register.sections, content.sections).map((section) =>
            sectionLabel(register, section.id),
          )
          return (
            <tr key={id}>
              <td className={styles.tick}>
                {hasBoxes ? (
                  <label>
                    <input type="checkbox" name="rulings" value={id} /> {id}
                  </label>
                ) : (
                  id
                )}
              </td>
              <td className={styles.question}>
                <a href={deskPaths.ruling(slug, id)}>
                  <Words view={view}>{shorten(captionOf(content), QUESTION_LENGTH)}</Words>
                </a>{' '}
                <StatusBadge status={content.status} /> {ruling.underReview.length > 0 && <ReviewBadge />}
              </td>
              <td className={styles.fact}>{authorityOf(view, ruling)?.name}</td>
              <td className={styles.fact}>{sections.join('; ') || filedNames(view, content)}</td>
              <td className={styles.fact}>{date(decidedOn(ruling))}</td>
              <td className={styles.fact}>{date(ruling.lastReviewed)}</td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
