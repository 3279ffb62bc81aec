'use client'

import type { ReactNode } from 'react'
import { useState } from 'react'
import { DiffLines } from '@/components/richtext/diff-lines'
import { Button } from '@/components/ui/button'
import { Choice, FieldGroup, Select } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Cluster, Disclosure, Lines, Narrow, RowItem, RowList, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { NAMED_LANGUAGES } from '@/lib/domain/imports/term-columns'
import { languageName } from '@/lib/domain/messages/languages'
import { inQuotes, say, t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { listed, withCount } from '@/lib/domain/text'
import type { ImportPreview } from '@/lib/server/imports/preview-import'
import { ColumnSelects, columnsOfAll } from './columns'
import type { Correcting } from './corrections'

/** How the lists of terms are read. One choice holds for all of them, since a game may have a file for each card. */
export function TermSettings({
  preview: { report, files, language: original },
  corrections,
  onCorrect,
}: Correcting): ReactNode {
  const lists = report.files.filter(({ terms }) => terms)
  if (lists.length === 0) return null
  const columns = columnsOfAll(lists)
  const problem = files.find((file, index) => file.problem && report.files[index]?.terms)?.problem
  const count = lists.reduce((sum, { terms = [] }) => sum + terms.length, 0)
  const language = corrections.evidence?.language ?? ''
  const used = columns.flatMap((column) => (column.field ? inQuotes(column.name) : []))
  return (
    <TightStack>
      <p>
        <strong>{t('import.listOfTerms', { count, files: lists.length })}</strong>{' '}
        {used.length > 0 && t('import.readFromColumns', { names: listed(used) })}
      </p>
      {problem && (
        <Notice tone="bad" title={t('import.cannotImportedYet')} role="alert">
          {say(problem)}
        </Notice>
      )}
      <Narrow>
        <Select
          name="language"
          {...labelAndHint('import.listsLanguage')}
          options={[
            ['', t('import.originalTexts')],
            [original, t('import.originalRenames')],
            ...['en', ...NAMED_LANGUAGES]
              .filter((code) => code !== original)
              .map((code) => [code, languageName(code)] as const),
          ]}
          value={language}
          onValue={(value) => onCorrect({ evidence: value ? { language: value } : undefined })}
        />
      </Narrow>
      <Disclosure open={problem?.code === 'import.whichNames' || undefined} summary={t('import.columns')}>
        <ColumnSelects
          columns={columns}
          isOfTerms
          chosen={corrections.columns}
          onChoose={(chosen) => onCorrect({ columns: chosen })}
        />
      </Disclosure>
    </TightStack>
  )
}

const PAGE_SIZE = 20
const ORDER = ['reworded', 'stale', 'created', 'translated', 'amended', 'removed', 'unchanged'] as const

/** Each term as it was read, by what becomes of it. A reworded one is a diff. */
export function TermList({ preview: { report, rewordings } }: { preview: ImportPreview }): ReactNode {
  const [{ filter, number }, show] = useState({ filter: '', number: 1 })
  const rows = report.files.flatMap(({ name: file, terms = [] }) => terms.map((term) => ({ ...term, file })))
  const groups = ORDER.map((outcome) => ({ outcome, all: rows.filter((row) => row.outcome === outcome) })).filter(
    ({ all }) => all.length > 0,
  )
  const shown = groups.find(({ outcome }) => outcome === filter) ?? groups[0]
  if (!shown || !report.terms) return null
  const page = pageOf(shown.all, number, PAGE_SIZE)
  return (
    <Narrow>
      <Cluster>
        {groups.map(({ outcome, all }) => (
          <Button
            key={outcome}
            look="quiet"
            aria-pressed={outcome === shown.outcome}
            onClick={() => show({ filter: outcome, number: 1 })}
          >
            {withCount(t(`termOutcome.${outcome}`), all.length)}
          </Button>
        ))}
      </Cluster>
      <RowList>
        {page.items.map(({ file, line, externalId, id, name, text, outcome }) => {
          const lines = outcome === 'reworded' && rewordings[id ?? '']
          return (
            <RowItem key={`${file} ${line} ${externalId} ${name}`}>
              <p>
                <strong>{name}</strong> <span className={layout.muted}>{externalId}</span>
              </p>
              {lines ? <DiffLines lines={lines} /> : text && <Lines>{text}</Lines>}
            </RowItem>
          )
        })}
      </RowList>
      <Pager page={page} onTurn={(to) => show({ filter: shown.outcome, number: to })} />
    </Narrow>
  )
}

/** Offers the symbols that the files use. */
export function Symbols({ preview: { report }, onCorrect }: Correcting): ReactNode {
  const { symbols = [] } = report
  if (symbols.length === 0) return null
  const chosen = symbols.flatMap(({ name, added }) => (added ? name : []))
  return (
    <FieldGroup name="symbols" {...labelAndHint('import.addSymbols')}>
      <Cluster>
        {symbols.map(({ name, uses, added }) => (
          <Choice
            key={name}
            name={`symbol-${name}`}
            label={withCount(`[${name}]`, uses)}
            checked={added}
            onChange={() =>
              onCorrect({ symbols: added ? chosen.filter((other) => other !== name) : [...chosen, name] })
            }
          />
        ))}
      </Cluster>
    </FieldGroup>
  )
}
