'use client'

import { type ReactNode, useRef, useState } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { Button, LinkButton } from '@/components/ui/button'
import { callAction } from '@/components/ui/call-action'
import { FieldGroup, type Option, Select, TextArea } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { ErrorSummary, Problems } from '@/components/ui/problems'
import { useHydrated } from '@/components/ui/use-hydrated'
import { WRITING_COSTS_VOTE } from '@/lib/domain/council/blockers'
import { MAX_IMPORT_BYTES, TOO_LARGE } from '@/lib/domain/imports/limits'
import type { ImportReport } from '@/lib/domain/imports/report'
import { describeOutcome } from '@/lib/domain/imports/summary'
import type { Failure } from '@/lib/web/action'
import { type Imported, importAction, type Step } from './actions'
import styles from './import.module.css'
import { Preview } from './preview'

interface Props {
  ruleset: string
  authorities: Option[]
  publications: Option[]
  mayPropose: boolean
  mayAdopt: boolean
  /** Whether the member loses their vote on the proposal by making it. */
  costsVote: boolean
}

const PROGRESS: Record<Step, string> = { preview: 'Reading…', propose: 'Making the proposal…', adopt: 'Publishing…' }

export function Importer({ ruleset, authorities, publications, mayPropose, mayAdopt, costsVote }: Props): ReactNode {
  const [input, setInput] = useState({ files: [] as File[], pasted: '', authority: '' })
  const [reason, setReason] = useState('')
  const [busy, setBusy] = useState<Step | null>(null)
  const [failure, setFailure] = useState<Failure | null>(null)
  const [result, setResult] = useState<Imported | null>(null)
  const picker = useRef<HTMLInputElement>(null)
  const isIdle = useHydrated() && !busy

  /** What is confirmed must be what was previewed, so any edit takes the preview away. */
  function edit(change: Partial<typeof input>): void {
    setInput({ ...input, ...change })
    setResult(null)
  }

  async function run(step: Step): Promise<void> {
    const files = [...input.files, ...(input.pasted.trim() ? [new File([input.pasted], 'pasted text')] : [])]
    if (files.reduce((size, file) => size + file.size, 0) > MAX_IMPORT_BYTES) {
      return setFailure({ ok: false, code: 'too-large', message: TOO_LARGE, problems: [] })
    }
    const form = new FormData()
    for (const file of files) form.append('files', file)
    form.set('authority', input.authority)
    form.set('reason', reason)

    setBusy(step)
    const outcome = await callAction(() => importAction(ruleset, step, form))
    setFailure(outcome.ok ? null : outcome)
    if (outcome.ok) setResult(outcome.value)
    setBusy(null)
  }

  if (result && !result.report.dryRun) return <Done ruleset={ruleset} report={result.report} />
  const changes = result ? result.report.changes.created + result.report.changes.amended : 0
  const progress = busy && (
    <label className={layout.row}>
      <progress /> {PROGRESS[busy]}
    </label>
  )

  return (
    <div className={layout.loose}>
      <ErrorSummary failure={failure} />
      <Problems value={failure?.problems ?? []}>
        <fieldset className={layout.measure} disabled={!isIdle}>
          <FieldGroup name="files" label="Files">
            <label
              className={styles.drop}
              onDragOver={(event) => event.preventDefault()}
              onDrop={(event) => {
                event.preventDefault()
                if (picker.current) picker.current.files = event.dataTransfer.files
                edit({ files: [...event.dataTransfer.files] })
              }}
            >
              Drop text or Markdown files here, or choose them.
              <input
                ref={picker}
                type="file"
                multiple
                onChange={(event) => edit({ files: [...(event.target.files ?? [])] })}
              />
            </label>
          </FieldGroup>
          <TextArea
            name="pasted"
            label="Or paste the text"
            rows={6}
            placeholder={
              'MOVEMENT\n\nQ: Can a model move twice?\nRuling: No. It moves once in each turn.\nSource: Rulebook page 12'
            }
            value={input.pasted}
            onChange={(event) => edit({ pasted: event.target.value })}
          />
          <Select
            name="authority"
            label="Whose rulings are they?"
            hint="Where no heading names an authority, they are the council’s own."
            options={[['', 'As the headings say'], ...authorities]}
            value={input.authority}
            onChange={(event) => edit({ authority: event.target.value })}
          />
          <div className={layout.row}>
            <Button look={result ? 'button' : 'primary'} onClick={() => run('preview')}>
              Preview
            </Button>
            {busy === 'preview' && progress}
          </div>
        </fieldset>

        {result && (
          <Preview {...result} ruleset={ruleset} authorities={authorities} publications={publications}>
            {changes > 0 && (
              <fieldset className={layout.measure} disabled={!isIdle}>
                <TextArea
                  name="reason"
                  label="Reason (optional)"
                  hint="It appears in the history of each ruling."
                  rows={2}
                  value={reason}
                  onChange={(event) => setReason(event.target.value)}
                />
                <div className={layout.row}>
                  {mayAdopt && (
                    <Button look="primary" onClick={() => run('adopt')}>
                      Adopt and publish now
                    </Button>
                  )}
                  {mayPropose && (
                    <Button look={mayAdopt ? 'button' : 'primary'} onClick={() => run('propose')}>
                      Send to the council
                    </Button>
                  )}
                  {busy !== 'preview' && progress}
                </div>
                {mayAdopt && (
                  <p className={layout.muted}>
                    Adopting needs no vote. It is meant for precedents that your club has already agreed.
                  </p>
                )}
                {mayPropose && costsVote && <p className={layout.muted}>{WRITING_COSTS_VOTE}</p>}
                {!mayAdopt && !mayPropose && <p>Only an archivist of this ruleset can send it to the council.</p>}
              </fieldset>
            )}
          </Preview>
        )}
      </Problems>
    </div>
  )
}

function Done({ ruleset, report }: { ruleset: string; report: ImportReport }): ReactNode {
  return (
    <div className={layout.measure}>
      <Notice tone="good" title="Imported" role="status" tabIndex={-1} ref={(notice) => notice?.focus()}>
        {describeOutcome(report)}
      </Notice>
      <div className={layout.row}>
        <LinkButton
          look="primary"
          href={report.proposal ? deskPaths.proposal(ruleset, report.proposal) : paths.faq(ruleset)}
        >
          {report.proposal ? 'Open the proposal' : 'Read the FAQ'}
        </LinkButton>
        <LinkButton href={deskPaths.import(ruleset)}>Import more</LinkButton>
      </div>
    </div>
  )
}
