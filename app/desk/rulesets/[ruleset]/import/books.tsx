'use client'

import type { ReactNode } from 'react'
import { Select } from '@/components/ui/fields'
import { Disclosure } from '@/components/ui/layout'
import { indexBy } from '@/lib/domain/index-by'
import { inQuotes, t } from '@/lib/domain/messages/message'
import { NEW_PUBLICATION, newPublicationOption } from '../options'
import type { Correcting } from './corrections'
import styles from './import.module.css'

/** Which book the errata below each heading correct. It stands open while one is unclear. */
export function Books({ preview, corrections, onCorrect }: Correcting): ReactNode {
  const { files } = preview.report
  const headings = [
    ...indexBy(
      files.flatMap((file) => file.errata ?? []),
      ({ heading }) => [heading],
    ),
  ]
  if (headings.length === 0) return null
  const isInDoubt = files.some(
    ({ errata, warnings }) => errata && (warnings.length > 0 || errata.some(({ publication }) => !publication)),
  )
  const choose = (heading: string, value: string): void => {
    const others = corrections.books?.filter((book) => book.heading !== heading) ?? []
    onCorrect({
      books: [...others, ...(value ? [{ heading, publication: value === NEW_PUBLICATION ? null : value }] : [])],
    })
  }
  return (
    <Disclosure open={isInDoubt || Boolean(corrections.books) || undefined} summary={t('import.booksErrataCorrect')}>
      <div className={styles.books}>
        {headings.map(([heading, errata]) => {
          const isNew = corrections.books?.some((book) => book.heading === heading && book.publication === null)
          return (
            <Select
              key={heading}
              name={`book-${heading}`}
              label={`${inQuotes(heading)}, ${t('count.errata', { count: errata.length })}`}
              options={[['', t('import.choose')], newPublicationOption(), ...preview.publications]}
              value={isNew ? NEW_PUBLICATION : (errata[0]?.publication ?? '')}
              onValue={(value) => choose(heading, value)}
            />
          )
        })}
      </div>
    </Disclosure>
  )
}
