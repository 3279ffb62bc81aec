'use client'

import type { ReactNode } from 'react'
import { useId, useState } from 'react'
import { RuleChangeList } from '@/components/review/rule-changes'
import { StackedButton } from '@/components/ui/button'
import { Choice, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Columns, Lines, Narrow, RowItem, RowList } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { describeFile } from '@/lib/domain/imports/summary'
import { say, t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import type { ImportPreview } from '@/lib/server/imports/preview-import'
import type { Correcting } from './corrections'

/** Asks which publication and printing a file of numbered rules is. */
export function RuleSettings({ preview, corrections, onCorrect }: Correcting): ReactNode {
  const index = preview.report.files.findIndex(({ rules }) => rules)
  const file = preview.report.files[index]
  const [publication, setPublication] = useState(corrections.evidence?.publication ?? '')
  const [printing, setPrinting] = useState(corrections.printing ?? '')
  const [date, setDate] = useState(corrections.date ?? '')
  const names = useId()
  if (!file) return null
  const problem = preview.files[index]?.problem
  // What is confirmed must be what was previewed, so leaving a field previews again.
  const apply = (): void => {
    const isNew =
      publication !== corrections.evidence?.publication ||
      printing !== corrections.printing ||
      date !== (corrections.date ?? '')
    if (isNew && publication.trim() && printing.trim())
      onCorrect({ evidence: { publication }, printing, ...((date || corrections.date) && { date: date || undefined }) })
  }
  return (
    <Narrow onKeyDown={({ key }) => key === 'Enter' && apply()}>
      <p>
        <strong>{file.name}</strong>: {describeFile(file)}
      </p>
      {problem && (
        <Notice tone="warn" role="alert">
          {say(problem)}
        </Notice>
      )}
      <Columns>
        <TextField
          name="publication"
          {...labelAndHint('import.rulebooksName')}
          list={names}
          value={publication}
          onValue={setPublication}
          onBlur={apply}
        />
        <TextField
          name="printing"
          {...labelAndHint('import.printing')}
          value={printing}
          onValue={setPrinting}
          onBlur={apply}
        />
        <TextField
          name="printing-date"
          {...labelAndHint('import.printingDate')}
          value={date}
          onValue={setDate}
          onBlur={apply}
        />
      </Columns>
      <datalist id={names}>
        {preview.publications.map(([id, name]) => (
          <option key={id} value={name} />
        ))}
      </datalist>
      {problem && <StackedButton onClick={apply}>{t('import.readAsThese')}</StackedButton>}
      {!problem && (corrections.free || !preview.report.printing?.free) && (
        <Choice
          name="free"
          label={t('register.isFree')}
          hint={t('import.freeAbout')}
          checked={corrections.free ?? false}
          onChange={({ target }) => onCorrect({ free: target.checked })}
        />
      )}
    </Narrow>
  )
}

const PAGE_SIZE = 20

/** What the printing changes or, if it is the first, its rules as they were read. */
export function RulePreview({ preview: { report, ruleChanges } }: { preview: ImportPreview }): ReactNode {
  const [number, setNumber] = useState(1)
  const rules = report.files.flatMap((file) => file.rules ?? [])
  if (rules.length === 0) return null
  const changes = pageOf(ruleChanges, number, PAGE_SIZE)
  const read = pageOf(rules, number, PAGE_SIZE)
  return (
    <Narrow>
      {changes.total > 0 ? (
        <RuleChangeList changes={changes.items} />
      ) : (
        <RowList>
          {read.items.map((rule) => (
            <RowItem key={rule.number}>
              <strong>{rule.number}</strong>
              <Lines>{rule.text}</Lines>
            </RowItem>
          ))}
        </RowList>
      )}
      <Pager page={changes.total > 0 ? changes : read} onTurn={setNumber} />
    </Narrow>
  )
}
