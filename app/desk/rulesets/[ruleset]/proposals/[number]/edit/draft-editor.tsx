'use client'

import { useRouter } from 'next/navigation'
import { type FocusEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { Button } from '@/components/ui/button'
import { callAction } from '@/components/ui/call-action'
import { Muted } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { ErrorSummary, Problems } from '@/components/ui/problems'
import { useReturn } from '@/components/ui/use-return'
import { describeChange, type Summary } from '@/lib/domain/council/change'
import { t } from '@/lib/domain/messages/message'
import type { Page } from '@/lib/domain/paging'
import { listed } from '@/lib/domain/text'
import type { DraftedCase } from '@/lib/server/cases/read-drafted-cases'
import type { Failure, Next, Result } from '@/lib/web/forms/action'
import { type ProposalRef, submitAction } from '../actions'
import { addChangeAction, amendInsteadAction, removeChangeAction, rescueAction, resolveAction } from './actions'
import { AddChange } from './add-change'
import { ChangeFields } from './change-fields'
import { Conflict } from './conflict'
import { Context, type RulesetContext } from './context'
import { CrossedEdits, DisplacedOfOthers, DisplacedWords } from './displaced-words'
import styles from './editor.module.css'
import { EvidencePanel } from './evidence/panel'
import { Suggested } from './evidence/suggested'
import { useSources } from './evidence/use-sources'
import { revealOpenedFold } from './fold'
import type { Shown } from './live/live-draft'
import { LiveDraft } from './live/live-draft'
import { useLiveDraft } from './live/use-live-draft'
import { unreadFields } from './parsed-field'
import { SaveState } from './save-state'
import { ReasonField, SummaryOptions } from './summary-fields'

export interface EditorProps {
  at: ProposalRef
  /** The other editors see the name. */
  member: { id: string; name: string }
  context: RulesetContext
  summary: Summary
  page: Page<Shown>
  /** Stamps of which changes the draft has, and of those that are on other pages. */
  outline: string
  elsewhere: string
  cases: DraftedCase[]
  /** What to keep in mind while editing: objections, the state of the vote, and flags. */
  notes: ReactNode
  /** The open threads of the discussion. */
  comments: ReactNode
}

export function DraftEditor(props: EditorProps): ReactNode {
  const [{ at, member, summary, page, elsewhere }] = useState(props)
  const [live, setLive] = useState<LiveDraft | null>(null)
  useEffect(() => {
    const opened = new LiveDraft(at, member, summary, page.items)
    setLive(opened)
    return () => opened.close()
  }, [at, member, summary, page])
  // The other pages count as seen only as they were when the editor was opened.
  return live && <Workbench {...props} elsewhere={elsewhere} live={live} />
}

function Workbench({
  at,
  context,
  page,
  outline,
  elsewhere,
  cases,
  notes,
  comments,
  live,
}: EditorProps & { live: LiveDraft }): ReactNode {
  const router = useRouter()
  // The keys of the changes for whose conflicts new text has been typed.
  const [rewritten, setRewritten] = useState<string[]>([])
  const isRewriting = rewritten.length > 0
  const [isBusy, setBusy] = useState(false)
  const draft = useLiveDraft(live, page, outline, isRewriting || isBusy)
  const sources = useSources(
    at.ruleset,
    live,
    draft.changes.map(({ change }) => change),
    cases,
  )
  // A refusal marks the fields only until the draft is edited again.
  const [refusal, setRefusal] = useState<{ failure: Failure; edits: number } | null>(null)
  const isLeaving = useRef(false)

  useReturn(() => (live.read().isSaved ? location.reload() : setBusy(false)))
  useEffect(() => {
    const guard = (event: BeforeUnloadEvent): void => {
      if ((isRewriting || !live.read().isSaved) && !isLeaving.current) event.preventDefault()
    }
    addEventListener('beforeunload', guard)
    return () => removeEventListener('beforeunload', guard)
  }, [live, isRewriting])
  useEffect(() => {
    if (draft.isLoaded && location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView()
  }, [draft.isLoaded])

  /** Every way out of the editor saves first, and stays if that fails. */
  async function leave(action: () => Promise<Result<Next>>, { saving = true, settling = '' } = {}): Promise<void> {
    const losesText = rewritten.some((key) => key !== settling)
    if (losesText && !confirm(t('editor.newTextYou'))) return
    setBusy(true)
    const saveFailure = saving ? await live.flush() : null
    const result = saveFailure ?? (await callAction(action))
    if (result.ok && result.value.go) {
      isLeaving.current = true
      return location.assign(result.value.go)
    }
    setRefusal(result.ok ? null : { failure: { ...result }, edits: live.read().edits })
    setBusy(false)
    sources.setTab('draft')
  }
  const goTo = (go: string): Promise<void> => leave(async () => ({ ok: true, value: { go } }))

  const amendInstead = (key: string, ruling: string): Promise<void> => leave(() => amendInsteadAction(at, key, ruling))

  async function submit(): Promise<Result<Next>> {
    const problems = unreadFields()
    const [displaced] = live.read().displaced
    if (displaced) problems.push({ field: `displaced.${displaced.key}`, message: t('editor.someYourWordsNot') })
    for (const key of live.read().crossed)
      problems.push({ field: `crossed.${key}`, message: t('editor.colleaguesEditCrossed') })
    if (problems.length > 0) return { ok: false, code: 'invalid', message: '', problems }
    const result = await submitAction({ ...at, seen: live.seen(), elsewhere })
    // A conflict that arose after the editor was opened can be settled only once the page has it.
    if (!result.ok && !isRewriting && result.problems.some(({ field }) => field.endsWith('.base'))) router.refresh()
    return result
  }

  function markRead(key: string): void {
    live.markRead(key)
    setRefusal(null)
  }

  function confirmForColleagues(): boolean {
    if (draft.displacedOfOthers.length > 0) return confirm(t('editor.someColleaguesWordsNot'))
    const typing = draft.others.filter(({ field }) => field).map(({ name }) => name)
    return typing.length === 0 || confirm(t('editor.othersMayBeTyping', { names: listed(new Set(typing)) }))
  }

  function noteFocus({ target }: FocusEvent): void {
    live.enterField(target.closest<HTMLElement>('[data-field]')?.dataset.field)
  }

  if (!draft.isLoaded) {
    if (!draft.failure) return <Muted>{t('editor.openingTheDraft')}</Muted>
    const isUnreached = draft.failure.code === 'failed'
    return (
      <Notice tone="bad" title={t('editor.draftCannotOpened')} role="alert">
        {isUnreached ? t('editor.editorKeepsTrying') : draft.failure.message}
      </Notice>
    )
  }
  const shown = draft.failure ?? (refusal?.edits === draft.edits ? refusal.failure : null)
  return (
    <Context value={{ ...context, live, sources, amendInstead, colleagues: draft.others.map(({ name }) => name) }}>
      <div className={styles.workbench} data-tab={sources.tab}>
        <div className={styles.switch}>
          {(['draft', 'evidence'] as const).map((tab) => (
            <Button key={tab} look="quiet" aria-pressed={sources.tab === tab} onClick={() => sources.setTab(tab)}>
              {tab === 'draft' ? t('editor.draft') : t('editor.evidence')}
            </Button>
          ))}
        </div>
        <div className={styles.side}>
          <div className={styles.notes}>{notes}</div>
          <EvidencePanel />
        </div>
        <fieldset className={styles.editor} disabled={isBusy} onFocus={noteFocus} onClickCapture={revealOpenedFold}>
          <ErrorSummary failure={refusal?.failure ?? null} />
          <Problems value={shown?.problems ?? []}>
            {draft.changes.map(({ change, conflict, position, saves }) => {
              const heading = page.total > 1 ? `${position}. ${describeChange(change)}` : describeChange(change)
              const drafted = cases.find(({ key }) => key === change.key)
              return (
                <section
                  key={change.key}
                  className={styles.change}
                  id={change.key}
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
                          confirm(t('editor.removeChangeText')) && leave(() => removeChangeAction(at, change.key))
                        }
                      >
                        {t('editor.removeThisChange')}
                      </Button>
                    )}
                  </div>
                  <DisplacedWords
                    name={`displaced.${change.key}`}
                    displaced={draft.displaced.filter(({ key }) => key === change.key)}
                  />
                  <DisplacedOfOthers displaced={draft.displacedOfOthers.filter(({ key }) => key === change.key)} />
                  {draft.crossed.includes(change.key) && (
                    <CrossedEdits name={`crossed.${change.key}`} onRead={() => markRead(change.key)} />
                  )}
                  {'ruling' in change && (conflict || change.kind !== 'amend') && (
                    <p>{context.headlines[change.ruling]}</p>
                  )}
                  {drafted && !conflict && 'wording' in change && (
                    <Suggested drafted={drafted} wording={change.wording} />
                  )}
                  {conflict ? (
                    <Conflict
                      change={change.key}
                      conflict={conflict}
                      onWrite={() => setRewritten((keys) => (keys.includes(change.key) ? keys : [...keys, change.key]))}
                      onResolve={(keep) =>
                        leave(() => resolveAction(at, change.key, conflict.revision, keep, saves), {
                          settling: change.key,
                        })
                      }
                    />
                  ) : (
                    <ChangeFields change={change} onChange={(edit) => live.editChange(change.key, edit)} />
                  )}
                </section>
              )
            })}
            {draft.isReshaped && <Notice role="status">{t('editor.someoneElseAdded', { count: page.total })}</Notice>}
            <Pager
              page={page}
              onTurn={(number) => goTo(withQuery(deskPaths.editor(at.ruleset, at.proposal), { page: number }))}
            />
            <div className={styles.folds}>
              <AddChange onAdd={(change) => leave(() => addChangeAction(at, change))} />
              <SummaryOptions summary={draft.summary} onChange={(fields) => live.editSummary(fields)} />
            </div>
            {comments}
            <div className={styles.foot}>
              <ReasonField summary={draft.summary} onChange={(fields) => live.editSummary(fields)} />
              <div className={styles.bar}>
                <SaveState
                  draft={draft}
                  isRewriting={isRewriting}
                  onRescue={() =>
                    leave(() => rescueAction(at, draft.summary, live.changesToRescue()), { saving: false })
                  }
                />
                <div className={layout.inline}>
                  <Button
                    onClick={() => goTo(withQuery(deskPaths.proposal(at.ruleset, at.proposal), { version: 'draft' }))}
                  >
                    {t('editor.seeTheDiff')}
                  </Button>
                  <Button look="primary" onClick={() => confirmForColleagues() && leave(submit)}>
                    {t('editor.submit')}
                  </Button>
                </div>
              </div>
            </div>
          </Problems>
        </fieldset>
      </div>
    </Context>
  )
}
