'use client'

import { type FocusEvent, type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { Button } from '@/components/ui/button'
import { callAction } from '@/components/ui/call-action'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { ErrorSummary, Problems } from '@/components/ui/problems'
import { useReturn } from '@/components/ui/use-return'
import { describeChange, type Summary } from '@/lib/domain/council/change'
import type { Page } from '@/lib/domain/paging'
import type { DraftedCase } from '@/lib/server/cases/read-drafted-cases'
import type { DraftedChange } from '@/lib/server/proposals/read-draft'
import type { Failure, Next, Result } from '@/lib/web/action'
import { type ProposalRef, submitAction } from '../actions'
import { addChangeAction, removeChangeAction, rescueAction, resolveAction } from './actions'
import { AddChange } from './add-change'
import { ChangeFields } from './change-fields'
import { Conflict } from './conflict'
import { Context, type RulesetContext } from './context'
import styles from './editor.module.css'
import { EvidencePanel } from './evidence/panel'
import { Suggested } from './evidence/suggested'
import { useSources } from './evidence/use-sources'
import { LiveDraft } from './live/live-draft'
import { unreadFields } from './parsed-field'
import { SaveState } from './save-state'
import { SummaryFields } from './summary-fields'

export interface EditorProps {
  at: ProposalRef
  /** The member's name, as the other editors see it. */
  name: string
  context: RulesetContext
  summary: Summary
  page: Page<DraftedChange & { position: number }>
  cases: DraftedCase[]
  /** The open threads of the discussion. */
  comments: ReactNode
}

export function DraftEditor(props: EditorProps): ReactNode {
  const [{ at, name, summary, page }] = useState(props)
  const [live, setLive] = useState<LiveDraft | null>(null)
  useEffect(() => {
    const opened = new LiveDraft(at, name, summary, page.items)
    setLive(opened)
    return () => opened.close()
  }, [at, name, summary, page])
  return live && <Workbench {...props} page={page} live={live} />
}

function Workbench({ at, context, page, cases, comments, live }: EditorProps & { live: LiveDraft }): ReactNode {
  const draft = useSyncExternalStore(live.subscribe, live.read)
  const sources = useSources(at.ruleset, live, draft.changes, cases)
  const [isBusy, setBusy] = useState(false)
  // A refusal marks the fields only until the draft is edited again.
  const [refusal, setRefusal] = useState<{ failure: Failure; edits: number } | null>(null)
  const isRescued = useRef(false)

  useReturn(() => (live.read().isSaved ? location.reload() : setBusy(false)))
  useEffect(() => {
    const guard = (event: BeforeUnloadEvent): void => {
      if (!live.read().isSaved && !isRescued.current) event.preventDefault()
    }
    addEventListener('beforeunload', guard)
    return () => removeEventListener('beforeunload', guard)
  }, [live])
  useEffect(() => {
    if (draft.isLoaded && location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView()
  }, [draft.isLoaded])

  /** Every way out of the editor saves first, and stays if that fails. */
  async function leave(action: () => Promise<Result<Next>>, { saving = true } = {}): Promise<void> {
    setBusy(true)
    const result = (saving && (await live.flush())) || (await callAction(action))
    if (result.ok && result.value.go) {
      isRescued.current = true
      return location.assign(result.value.go)
    }
    setRefusal(result.ok ? null : { failure: { ...result }, edits: live.read().edits })
    setBusy(false)
    sources.setTab('draft')
  }
  const goTo = (go: string): Promise<void> => leave(async () => ({ ok: true, value: { go } }))

  async function submit(): Promise<Result<Next>> {
    const problems = unreadFields()
    if (problems.length > 0) return { ok: false, code: 'invalid', message: '', problems }
    return submitAction({ ...at, seen: live.seen() })
  }

  function noteFocus({ target }: FocusEvent): void {
    live.enterField(target.closest('[data-field]')?.querySelector('label, legend')?.textContent)
  }

  if (!draft.isLoaded) {
    if (!draft.failure) return <p className={layout.muted}>Opening the draft…</p>
    const isUnreached = draft.failure.code === 'failed'
    return (
      <Notice tone="bad" title="The draft cannot be opened" role="alert">
        {isUnreached
          ? 'The editor keeps trying to connect. If other pages load, ask your admin whether the server’s proxy passes on WebSockets.'
          : draft.failure.message}
      </Notice>
    )
  }
  const shown = draft.failure ?? (refusal?.edits === draft.edits ? refusal.failure : null)
  return (
    <Context value={{ ...context, live, sources }}>
      <div className={styles.workbench} data-tab={sources.tab}>
        <div className={styles.switch}>
          {(['draft', 'evidence'] as const).map((tab) => (
            <Button key={tab} look="quiet" aria-pressed={sources.tab === tab} onClick={() => sources.setTab(tab)}>
              {tab === 'draft' ? 'Draft' : 'Evidence'}
            </Button>
          ))}
        </div>
        <EvidencePanel />
        <fieldset className={styles.editor} disabled={isBusy} onFocus={noteFocus}>
          <ErrorSummary failure={refusal?.failure ?? null} />
          <Problems value={shown?.problems ?? []}>
            {draft.changes.map((change, index) => {
              const { conflict, position } = page.items[index] ?? {}
              const heading = page.total > 1 ? `${position}. ${describeChange(change)}` : describeChange(change)
              const drafted = cases.find(({ key }) => key === change.key)
              return (
                <section
                  key={change.key}
                  id={change.key}
                  className={layout.card}
                  aria-label={heading}
                  data-field={`changes.${change.key}`}
                  onFocus={() => sources.setTarget(change.key)}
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
                  {drafted && !conflict && 'wording' in change && (
                    <Suggested drafted={drafted} wording={change.wording} />
                  )}
                  {conflict ? (
                    <Conflict
                      conflict={conflict}
                      onResolve={(keep) => leave(() => resolveAction(at, change.key, conflict.revision, keep))}
                    />
                  ) : (
                    <ChangeFields change={change} onChange={(edit) => live.editChange(change.key, edit)} />
                  )}
                </section>
              )
            })}
            <Pager
              page={page}
              onTurn={(number) => goTo(withQuery(deskPaths.editor(at.ruleset, at.proposal), { page: number }))}
            />
            <AddChange onAdd={(change) => leave(() => addChangeAction(at, change))} />
            {comments}
            <SummaryFields summary={draft.summary} onChange={(fields) => live.editSummary(fields)} />
          </Problems>
          <div className={styles.bar}>
            <SaveState
              draft={draft}
              onRescue={() => leave(() => rescueAction(at, draft.summary, live.changesToRescue()), { saving: false })}
            />
            <div className={layout.inline}>
              <Button
                onClick={() => goTo(withQuery(deskPaths.proposal(at.ruleset, at.proposal), { version: 'draft' }))}
              >
                See the diff
              </Button>
              <Button look="primary" onClick={() => leave(submit)}>
                Submit
              </Button>
            </div>
          </div>
        </fieldset>
      </div>
    </Context>
  )
}
