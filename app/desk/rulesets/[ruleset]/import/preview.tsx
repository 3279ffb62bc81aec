'use client'

import { CircleHelp, Equal, type LucideIcon, PencilLine, Plus, SkipForward } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { deskPaths } from '@/components/paths'
import { VerdictBadge } from '@/components/rulings/badges'
import { Badge, type Tone } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import type { Option } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { describePages } from '@/lib/domain/citations/pages'
import type { Skipped } from '@/lib/domain/imports/entry'
import type { Outcome, ReportedEntry } from '@/lib/domain/imports/report'
import { describeFile, describeOutcome } from '@/lib/domain/imports/summary'
import { pageOf } from '@/lib/domain/paging'
import type { Imported } from './actions'
import styles from './import.module.css'

const OUTCOMES: Record<Outcome, { tone: Tone; icon: LucideIcon; children: string }> = {
  created: { tone: 'info', icon: Plus, children: 'New' },
  amended: { tone: 'warn', icon: PencilLine, children: 'Amends' },
  unchanged: { tone: 'neutral', icon: Equal, children: 'Unchanged' },
  stale: { tone: 'neutral', icon: SkipForward, children: 'Older wording, left out' },
  proposed: { tone: 'neutral', icon: Equal, children: 'In an open proposal' },
  repeat: { tone: 'neutral', icon: Equal, children: 'Repeats an earlier entry' },
}

interface Names {
  authorities: Option[]
  publications: Option[]
}

/** `original` is cut from the file only when the row is shown. */
type Row = { file: string; line: number; original(): string } & ({ entry: ReportedEntry } | { skipped: Skipped })

const FILTERS: Record<string, (row: Row) => boolean> = {
  Entries: (row) => 'entry' in row,
  Amendments: (row) => 'entry' in row && row.entry.outcome === 'amended',
  'With unresolved citations': (row) => 'entry' in row && row.entry.citations.some((citation) => !citation.publication),
  Skipped: (row) => 'skipped' in row,
}

/** What was understood, beside the original. `children` confirm it. */
export function Preview({
  report,
  originals,
  ruleset,
  children,
  ...names
}: Imported & Names & { ruleset: string; children: ReactNode }): ReactNode {
  const [{ filter, number }, show] = useState({ filter: 'Entries', number: 1 })
  const heading = useRef<HTMLHeadingElement>(null)
  const list = useRef<HTMLDivElement>(null)
  useEffect(() => heading.current?.focus(), [])

  const rows = report.files.flatMap((file, index) => rowsOf(file, originals[index] ?? ''))
  const groups = Object.entries(FILTERS).map(([name, fits]) => ({ name, rows: rows.filter(fits) }))
  const page = pageOf(groups.find(({ name }) => name === filter)?.rows ?? [], number, 20)

  function turn(to: number): void {
    show({ filter, number: to })
    list.current?.scrollIntoView()
  }

  return (
    <section className={layout.stack}>
      <div className={layout.card}>
        <h2 ref={heading} tabIndex={-1}>
          Preview
        </h2>
        {report.files.map((file) => (
          <p key={file.name}>
            <strong>{file.name}</strong>: {describeFile(file)}
          </p>
        ))}
        <p>{describeOutcome(report)}</p>
        {children}
      </div>
      <div ref={list} className={layout.row}>
        {groups.map(
          ({ name, rows }) =>
            rows.length > 0 && (
              <Button
                key={name}
                look="quiet"
                aria-pressed={name === filter}
                onClick={() => show({ filter: name, number: 1 })}
              >
                {name} ({rows.length})
              </Button>
            ),
        )}
      </div>
      {filter.includes('unresolved') && (
        <p>
          They are kept as written. Once you{' '}
          <a href={deskPaths.register(ruleset, 'publications')} target="_blank" rel="noopener">
            add the publication or an alias
          </a>
          , before or after importing, every use of it resolves.
        </p>
      )}
      <ol className={layout.rows}>
        {page.items.map((row) => (
          <li key={`${row.file}:${row.line}`} className={layout.columns}>
            <div className={layout.tight}>
              <p className={layout.muted}>
                {row.file}, line {row.line}
              </p>
              <pre className={styles.original}>{row.original()}</pre>
            </div>
            {'entry' in row ? (
              <Understood entry={row.entry} {...names} />
            ) : (
              <p>Skipped: {row.skipped.reason.toLowerCase()}.</p>
            )}
          </li>
        ))}
      </ol>
      <Pager page={page} onTurn={turn} />
    </section>
  )
}

function rowsOf({ name: file, entries, skipped }: Imported['report']['files'][number], text: string): Row[] {
  return [
    ...entries.map((entry) => ({
      file,
      line: entry.line,
      entry,
      original: () =>
        text
          .split('\n', entry.lastLine)
          .slice(entry.line - 1)
          .join('\n'),
    })),
    ...skipped.map((passage) => ({ file, line: passage.line, skipped: passage, original: () => passage.text })),
  ]
}

function Understood({ entry, authorities, publications }: { entry: ReportedEntry } & Names): ReactNode {
  const nameIn = (options: Option[], id: string): string | undefined => options.find(([value]) => value === id)?.[1]
  return (
    <div className={layout.tight}>
      <p className={`${layout.row} ${layout.muted}`}>
        <Badge {...OUTCOMES[entry.outcome]} />
        <VerdictBadge verdict={entry.verdict} />
        {[entry.ruling, nameIn(authorities, entry.authority), entry.section.join(' › ') || 'In no section']
          .filter(Boolean)
          .join(' · ')}
      </p>
      {entry.question && <h3>{entry.question}</h3>}
      <p className={styles.answer}>{entry.answer}</p>
      <ul className={`${layout.bare} ${layout.muted}`}>
        {entry.citations.map(({ text, publication, pages }) => (
          <li key={text}>
            {publication ? nameIn(publications, publication) : text}
            {publication ? (
              pages.length > 0 && `, ${describePages(pages)}`
            ) : (
              <>
                {' '}
                <Badge icon={CircleHelp}>Unresolved</Badge>
              </>
            )}
          </li>
        ))}
      </ul>
    </div>
  )
}
