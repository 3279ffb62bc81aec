'use client'

import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { Button, LinkButton } from '@/components/ui/button'
import { callAction } from '@/components/ui/call-action'
import { Choice, TextArea, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { ErrorSummary, Problems } from '@/components/ui/problems'
import { useHydrated } from '@/components/ui/use-hydrated'
import { useReturn } from '@/components/ui/use-return'
import { describeChange, type Summary } from '@/lib/domain/council/change'
import { EDITORIAL_WORDS } from '@/lib/domain/council/editorial'
import type { Page } from '@/lib/domain/paging'
import type { DraftedChange } from '@/lib/server/proposals/read-draft'
import type { Failure, Next, Result } from '@/lib/web/action'
import { type ProposalRef, submitAction } from '../actions'
import { addChangeAction, removeChangeAction, rescueAction, resolveAction } from './actions'
import { AddChange } from './add-change'
import { Autosave, type Draft } from './autosave'
import { ChangeFields } from './change-fields'
import { Conflict } from './conflict'
import { Context, type EditorContext } from './context'
import styles from './editor.module.css'
import { unreadFields } from './parsed-field'
import { SaveState } from './save-state'

interface Props {
  at: ProposalRef
  context: EditorContext
  summary: Summary
  page: Page<DraftedChange & { position: number }>
  editCostsVote: boolean
}

export function DraftEditor({ at, context, summary, page, editCostsVote }: Props): ReactNode {
  const [autosave] = useState(() => new Autosave(at, summary, page.items))
  const draft = useSyncExternalStore(autosave.subscribe, autosave.read, autosave.read)
  const [isWarned, setWarned] = useState(!editCostsVote)
  const [isBusy, setBusy] = useState(false)
  const [failure, setFailure] = useState<Failure | null>(null)
  // A refusal marks the fields only until the draft is edited again.
  const [refused, setRefused] = useState<Draft | null>(null)
  const isRescued = useRef(false)
  const isReady = useHydrated()

  useReturn(() => (autosave.read().isSaved ? location.reload() : setBusy(false)))
  useEffect(() => {
    const guard = (event: BeforeUnloadEvent): void => {
      if (autosave.read().isSaved || isRescued.current) return
      void autosave.flush()
      event.preventDefault()
    }
    addEventListener('beforeunload', guard)
    return () => removeEventListener('beforeunload', guard)
  }, [autosave])

  /** Every way out of the editor saves first, and stays if that fails. */
  async function leave(action: () => Promise<Result<Next>>, { saving = true } = {}): Promise<void> {
    setBusy(true)
    const result = (saving && (await autosave.flush())) || (await callAction(action))
    if (result.ok && result.value.go) {
      isRescued.current = !saving
      return location.assign(result.value.go)
    }
    setFailure(result.ok ? null : { ...result })
    setRefused(autosave.read())
    setBusy(false)
  }
  const goTo = (go: string): Promise<void> => leave(async () => ({ ok: true, value: { go } }))

  async function submit(): Promise<Result<Next>> {
    const problems = unreadFields()
    if (problems.length > 0) return { ok: false, code: 'invalid', message: '', problems }
    return submitAction({ ...at, seen: autosave.seen() })
  }

  function rescue(): void {
    const unsaved = autosave.unsavedChanges()
    void leave(() => rescueAction(at, draft.summary, unsaved.length > 0 ? unsaved : draft.changes), { saving: false })
  }

  if (!isWarned) return <VoteWarning at={at} onAccept={() => setWarned(true)} />
  return (
    <fieldset className={styles.editor} disabled={!isReady || isBusy}>
      <ErrorSummary failure={failure} />
      <Problems value={(draft.failure ?? (draft === refused ? failure : null))?.problems ?? []}>
        <Context value={context}>
          {draft.changes.map((change, index) => {
            const { conflict, position } = page.items[index] ?? {}
            const heading = page.total > 1 ? `${position}. ${describeChange(change)}` : describeChange(change)
            return (
              <section
                key={change.key}
                id={change.key}
                className={layout.card}
                aria-label={heading}
                data-field={`changes.${change.key}`}
              >
                <div className={layout.spread}>
                  <h2>{heading}</h2>
                  {page.total > 1 && (
                    <Button
                      look="quiet"
                      onClick={() =>
                        confirm('Remove this change and its text?') && leave(() => removeChangeAction(at, change.key))
                      }
                    >
                      Remove this change
                    </Button>
                  )}
                </div>
                {'ruling' in change && (conflict || change.kind !== 'amend') && (
                  <p>{context.headlines[change.ruling]}</p>
                )}
                {conflict ? (
                  <Conflict
                    conflict={conflict}
                    onResolve={(keep) => leave(() => resolveAction(at, change.key, conflict.revision, keep))}
                  />
                ) : (
                  <ChangeFields change={change} onChange={(edit) => autosave.editChange(change.key, edit)} />
                )}
              </section>
            )
          })}
          <Pager
            page={page}
            onTurn={(number) => goTo(withQuery(deskPaths.editor(at.ruleset, at.proposal), { page: number }))}
          />
          <AddChange onAdd={(change) => leave(() => addChangeAction(at, change))} />
        </Context>
        <SummaryFields summary={draft.summary} onChange={(fields) => autosave.editSummary(fields)} />
      </Problems>
      <div className={styles.bar}>
        <SaveState draft={draft} onRescue={rescue} />
        <div className={layout.inline}>
          <Button onClick={() => goTo(withQuery(deskPaths.proposal(at.ruleset, at.proposal), { version: 'draft' }))}>
            See the diff
          </Button>
          <Button look="primary" onClick={() => leave(submit)}>
            Submit
          </Button>
        </div>
      </div>
    </fieldset>
  )
}

function SummaryFields({
  summary,
  onChange,
}: {
  summary: Summary
  onChange(fields: Partial<Summary>): void
}): ReactNode {
  return (
    <section className={layout.card}>
      <h2>For the council</h2>
      <TextArea
        name="reason"
        label="Reason"
        hint="Why this should change. Once it is enacted, readers see this in the history."
        value={summary.reason}
        onChange={(event) => onChange({ reason: event.target.value })}
      />
      <TextField
        name="title"
        label="Title of the proposal (optional)"
        value={summary.title}
        onChange={(event) => onChange({ title: event.target.value })}
      />
      <Choice
        name="editorial"
        label="This is editorial, so one approval is enough"
        hint={`Only for sections, terms, formatting, a source’s pages and up to ${EDITORIAL_WORDS} words of text.`}
        checked={summary.editorial}
        onChange={(event) => onChange({ editorial: event.target.checked })}
      />
    </section>
  )
}

function VoteWarning({ at, onAccept }: { at: ProposalRef; onAccept(): void }): ReactNode {
  return (
    <div className={layout.measure}>
      <Notice tone="warn" title="Editing this costs you your vote on it">
        Whoever writes any of a proposal’s text cannot vote on its next version. To keep your vote, suggest the wording
        in a comment.
      </Notice>
      <div className={layout.row}>
        <LinkButton look="primary" href={deskPaths.proposal(at.ruleset, at.proposal)}>
          Comment instead
        </LinkButton>
        <Button disabled={!useHydrated()} onClick={onAccept}>
          Edit anyway
        </Button>
      </div>
    </div>
  )
}
