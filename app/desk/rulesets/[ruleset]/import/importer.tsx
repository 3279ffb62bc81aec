'use client'

import { type ReactNode, useRef, useState } from 'react'
import { Button } from '@/components/ui/button'
import { callAction, failureOf, newSubmissionKey } from '@/components/ui/call-action'
import type { Option } from '@/components/ui/fields'
import { Cluster } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { ErrorSummary, Problems } from '@/components/ui/problems'
import type { Choices } from '@/lib/domain/imports/choices'
import { MAX_IMPORT_BYTES, TOO_LARGE } from '@/lib/domain/imports/limits'
import type { ImportReport } from '@/lib/domain/imports/report'
import { mentions, say, t } from '@/lib/domain/messages/message'
import type { ImportPreview } from '@/lib/server/imports/preview-import'
import type { Failure, Result } from '@/lib/web/forms/action'
import { importAction, previewAction } from './actions'
import { Confirm, type Powers } from './confirm'
import { Done } from './done'
import { EncodingSelect } from './encoding-select'
import { filesOf, type Input, InputFields, NO_INPUT } from './input-fields'
import { Preview } from './preview'
import { Progress } from './progress'

interface Props extends Powers {
  ruleset: string
  authorities: Option[]
  /** The paths of the sections that exist. */
  sections: string[]
  isPrivate: boolean
}

export function Importer({ ruleset, authorities, sections, isPrivate, ...powers }: Props): ReactNode {
  const [input, setInput] = useState(NO_INPUT)
  const [corrections, setCorrections] = useState<Choices>({})
  const [busy, setBusy] = useState<'reading' | 'publishing' | 'makingTheProposal' | null>(null)
  const [failure, setFailure] = useState<Failure | null>(null)
  const [preview, setPreview] = useState<ImportPreview | null>(null)
  const [report, setReport] = useState<ImportReport | null>(null)
  /** Only the answer to the latest request counts. */
  const latest = useRef(0)
  // Confirming the same preview again after a lost answer stores it once.
  const [submission] = useState(newSubmissionKey)

  const choicesWith = (choices: Choices): Choices & { kind?: string } => ({
    symbols: true,
    ...choices,
    kind: input.kind || undefined,
    authority: input.authority || undefined,
    date: choices.date ?? (input.date || undefined),
  })

  async function send<Value>(
    doing: typeof busy,
    action: (form: FormData) => Promise<Result<Value>>,
    take: (value: Value) => void,
  ): Promise<void> {
    const files = filesOf(input)
    if (files.reduce((size, file) => size + file.size, 0) > MAX_IMPORT_BYTES)
      return setFailure(failureOf('too-large', say(TOO_LARGE)))
    const form = new FormData()
    for (const file of files) form.append('files', file)
    const request = ++latest.current
    setBusy(doing)
    setFailure(null)
    const outcome = await callAction(() => action(form))
    if (request !== latest.current) return
    setFailure(outcome.ok ? null : outcome)
    if (outcome.ok) take(outcome.value)
    // The preview says that nothing was stored.
    else if (outcome.detail?.code === 'common.sentBeforeStored') setPreview(null)
    setBusy(null)
  }

  /** Changes the input and removes the preview, since what is confirmed must be what was previewed. */
  function edit(change: Partial<Input>): void {
    latest.current++
    setInput((current) => ({ ...current, ...change }))
    setCorrections(
      change.files || change.kind !== undefined ? {} : { ...corrections, retire: undefined, asNew: undefined },
    )
    setPreview(null)
    setBusy(null)
  }

  function correct(change: Choices): Promise<void> {
    const next = { ...corrections, ...change }
    setCorrections(next)
    const action = async (form: FormData): Promise<Result<ImportPreview>> => {
      const outcome = await previewAction(ruleset, choicesWith(next), form)
      // The preview that stays on screen is the one without the refused correction.
      if (!outcome.ok) setCorrections((now) => (now === next ? corrections : now))
      return outcome
    }
    return send('reading', action, setPreview)
  }

  function confirm(adopt: boolean, reason: string): Promise<void> {
    const action = (form: FormData): Promise<Result<ImportReport>> => {
      form.set('submission', submission)
      form.set('reason', reason)
      form.set('previewed', String(preview?.sequence))
      return importAction(ruleset, choicesWith(corrections), adopt, form)
    }
    return send(adopt ? 'publishing' : 'makingTheProposal', action, setReport)
  }

  if (report) return <Done ruleset={ruleset} report={report} isPrivate={isPrivate} />
  const isStoring = busy !== null && busy !== 'reading'
  return (
    <div className={layout.loose}>
      <ErrorSummary failure={failure} />
      <Problems value={failure?.problems ?? []}>
        <fieldset className={layout.measure} disabled={isStoring}>
          <InputFields ruleset={ruleset} input={input} authorities={authorities} onEdit={edit} />
          {(corrections.encoding || (failure?.detail && mentions(failure.detail, 'import.damagedText'))) && (
            <EncodingSelect value={corrections.encoding} onChange={(encoding) => correct({ encoding })} />
          )}
          <Cluster>
            <Button look={preview ? 'button' : 'primary'} disabled={busy !== null} onClick={() => correct({})}>
              {t('import.preview')}
            </Button>
            {busy && !preview && <Progress doing={t(`progress.${busy}`)} />}
          </Cluster>
        </fieldset>
        {preview && (
          <Preview
            preview={preview}
            sections={sections}
            corrections={corrections}
            onCorrect={correct}
            isLocked={isStoring}
          >
            <Confirm
              preview={preview}
              notBefore={corrections.notBefore}
              onWait={(notBefore) => setCorrections({ ...corrections, notBefore })}
              {...powers}
              isBusy={busy !== null}
              onConfirm={confirm}
            >
              {busy && <Progress doing={t(`progress.${busy}`)} />}
            </Confirm>
          </Preview>
        )}
      </Problems>
    </div>
  )
}
