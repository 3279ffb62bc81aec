'use client'

import { type ReactNode, useMemo, useRef, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Cluster, Muted, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import type { ReportedEntry, ReportedErratum, ReportedFile } from '@/lib/domain/imports/report'
import { type AmendmentKind, amendmentKind } from '@/lib/domain/imports/summary'
import { indexBy } from '@/lib/domain/index-by'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { raisesFlag } from '@/lib/domain/review/foresee'
import { shorten, withCount } from '@/lib/domain/text'
import type { EntryDetails, ErratumDetails, ImportPreview } from '@/lib/server/imports/preview-import'
import styles from './import.module.css'
import { Understood, UnderstoodErratum } from './understood'

const PAGE_SIZE = 20

interface Row {
  key: string
  file: string
  line: number
  original: string
  warnings: string[]
  entry?: ReportedEntry
  details?: EntryDetails
  erratum?: ReportedErratum & ErratumDetails
  skipped?: ReportedFile['skipped'][number]
  /** It is about a column that an earlier file has too. */
  isSaidAlready?: boolean
}

const amends =
  (...kinds: AmendmentKind[]) =>
  ({ entry }: Row): boolean =>
    kinds.some((kind) => entry && amendmentKind(entry) === kind)

const FILTERS = {
  doubtful: (row) => row.warnings.length > 0,
  entries: (row) => row.entry,
  errata: (row) => row.erratum,
  flagging: (row) => row.erratum?.impact.rows.some(raisesFlag),
  created: (row) => (row.entry ?? row.erratum)?.outcome === 'created',
  corrected: (row) => row.erratum?.outcome === 'amended',
  reworded: amends('wording'),
  sources: amends('citations'),
  details: amends('details', 'filing'),
  emphasis: amends('formatting'),
  stale: (row) => row.entry?.outcome === 'stale',
  repeats: (row) => row.entry?.outcome === 'repeat',
  unresolved: (row) => row.entry?.citations.some((citation) => !citation.publication),
  introductions: (row) => row.skipped?.introduction,
  skipped: (row) => row.skipped && !row.skipped.introduction && !row.isSaidAlready,
} satisfies Record<string, (row: Row) => unknown>

interface Props {
  preview: ImportPreview
  /** Says that the entry which was matched with this ruling is a new one. */
  onNew?(ruling: string): void
}

/** Everything in the files: the original, and beside it what becomes of it. What needs a look is shown first. */
export function Passages({ preview, onNew }: Props): ReactNode {
  const [{ filter, number }, show] = useState({ filter: 'doubtful', number: 1 })
  const list = useRef<HTMLDivElement>(null)
  const groups = useMemo(() => {
    const rows = preview.report.files.flatMap((file, index) => (file.terms ? [] : rowsOf(file, preview.files[index])))
    for (const alike of indexBy(rows, ({ skipped }) => (skipped?.column ? [skipped.reason] : [])).values())
      for (const row of alike.slice(1)) row.isSaidAlready = true
    return Object.entries(FILTERS)
      .map(([name, fits]) => ({ name: name as keyof typeof FILTERS, rows: rows.filter(fits) }))
      .filter((group) => group.rows.length > 0)
  }, [preview])
  const shown = groups.find(({ name }) => name === filter) ?? groups[0]
  const page = pageOf(shown?.rows ?? [], number, PAGE_SIZE)

  function turn(to: number): void {
    show({ filter, number: to })
    list.current?.scrollIntoView()
  }

  return (
    <>
      <Cluster ref={list}>
        {groups.map(({ name, rows }) => (
          <Button
            key={name}
            look="quiet"
            aria-pressed={name === shown?.name}
            onClick={() => show({ filter: name, number: 1 })}
          >
            {withCount(t(`importFilter.${name}`), rows.length)}
          </Button>
        ))}
      </Cluster>
      <ol className={layout.rows}>
        {page.items.map((row) => (
          <li key={row.key} className={layout.columns}>
            <TightStack>
              <Muted>{t('import.fileAndLine', { file: row.file, line: row.line })}</Muted>
              {row.original && <pre className={styles.original}>{row.original}</pre>}
            </TightStack>
            <TightStack>
              {row.entry && row.details && <Understood entry={row.entry} details={row.details} names={preview} />}
              {row.entry?.ruling && row.entry.changes.includes('wording') && (
                <Cluster>
                  <Button disabled={!onNew} onClick={() => onNew?.(row.entry?.ruling ?? '')}>
                    {t('import.thisOneIsNew', { ruling: row.entry.ruling })}
                  </Button>
                </Cluster>
              )}
              {row.erratum && <UnderstoodErratum erratum={row.erratum} names={preview} />}
              {row.skipped && (
                <p>
                  {row.skipped.introduction
                    ? row.skipped.reason
                    : t('import.skippedBecause', { reason: row.skipped.reason })}
                  .
                </p>
              )}
              {row.warnings.map((message) => (
                <Notice key={message} tone="warn">
                  {message}
                </Notice>
              ))}
            </TightStack>
          </li>
        ))}
      </ol>
      <Pager page={page} onTurn={turn} />
    </>
  )
}

function rowsOf(
  { name: file, entries, errata = [], skipped, warnings }: ReportedFile,
  more?: ImportPreview['files'][number],
): Row[] {
  const details = more?.entries ?? []
  const rows: Omit<Row, 'key' | 'file' | 'warnings'>[] = [
    ...entries.map((entry, index) => ({
      line: entry.line,
      original: details[index]?.original ?? '',
      entry,
      details: details[index],
    })),
    ...errata.map((erratum, index) => {
      const { original = '', impact = { rows: [], isVague: true }, lastLine = erratum.line } = more?.errata[index] ?? {}
      return { line: erratum.line, original, erratum: { ...erratum, original, impact, lastLine } }
    }),
    ...skipped.map((passage) => ({ line: passage.line, original: shorten(passage.text, 6000), skipped: passage })),
  ]
  const lastLineOf = (row: (typeof rows)[number]): number => row.entry?.lastLine ?? row.erratum?.lastLine ?? row.line
  const isAt = (row: (typeof rows)[number], line: number): boolean => line >= row.line && line <= lastLineOf(row)
  // A warning about the whole file, or about a line that has no entry or several, has a row of its own.
  const read = rows.filter(({ skipped }) => !skipped)
  const isApart = (line: number): boolean =>
    !rows.some((row) => isAt(row, line)) || read.filter((row) => isAt(row, line)).length > 1
  const apart = new Set([...new Set(warnings.map(({ line }) => line))].filter(isApart))
  return [...[...apart].map((line) => ({ line, original: '' })), ...rows].map((row, index) => {
    const standsApart = index < apart.size
    const here = warnings.filter(({ line }) => isAt(row, line) && apart.has(line) === standsApart)
    return { ...row, file, key: `${file}/${index}`, warnings: [...new Set(here.map(({ message }) => message))] }
  })
}
