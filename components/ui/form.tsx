'use client'

import { useRouter } from 'next/navigation'
import { createContext, Fragment, type ReactNode, type SubmitEvent, useContext, useRef, useState } from 'react'
import { CONFIRMED, questionIn } from '@/lib/domain/confirmation'
import { t } from '@/lib/domain/messages/message'
import type { FormAction, Next, Result } from '@/lib/web/forms/action'
import { Button, type Look } from './button'
import { callAction, newSubmissionKey } from './call-action'
import { CopyButton } from './copy-button'
import layout from './layout.module.css'
import { Notice } from './notice'
import { ErrorSummary, Problems } from './problems'
import { useHydrated } from './use-hydrated'
import { useLeaveWarning } from './use-leave-warning'
import { useReturn } from './use-return'

const Busy = createContext(false)

/** Tells the form of an edit in a field that fires no `change` event. */
export const MarkUnsaved = createContext(() => {})

interface Props {
  action: FormAction
  /** A question to answer before anything that cannot be undone. */
  confirm?: string
  /** Empty the fields once the action has succeeded. Lists keep their choice, for the next of a series. */
  resets?: boolean
  /** For a form that edits something: the stamp of the values that its fields start from. It is sent as `shown`. */
  shown?: string
  /**
   * For a form that Back would restore wrongly or in part, such as one with rich text or with fields that come and go.
   * The browser restores none of it, and asks before unsaved edits are left behind.
   */
  warnsOnLeave?: boolean
  children: ReactNode
}

/** Sends its fields to an action and shows the result. React's own `action` would empty them after a refusal too. */
export function Form({ action, confirm: question, resets, shown, warnsOnLeave = false, children }: Props): ReactNode {
  const router = useRouter()
  const [isBusy, setBusy] = useState(false)
  const submission = useRef('')
  const [result, setResult] = useState<Result<Next> | null>(null)

  // A refusal marks the fields only until they are edited again.
  const [isEdited, setEdited] = useState(false)
  // When the page is refreshed, the fields and their stamp follow together, and not while they hold unsaved typing.
  const [stamp, setStamp] = useState(shown)
  const [isUnsaved, setUnsaved] = useState(false)
  if (shown !== stamp && !isUnsaved) setStamp(shown)
  useReturn(() => setBusy(false))
  useLeaveWarning(warnsOnLeave && isUnsaved && !isBusy)

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault()
    if (isBusy || (question && !confirm(question))) return
    const form = event.currentTarget
    setBusy(true)
    const fields = new FormData(form, event.nativeEvent.submitter)
    // The key stays until a write is known to be stored, so that trying again after a lost answer stores it once.
    submission.current ||= newSubmissionKey()
    fields.set('submission', submission.current)
    if (stamp) fields.set('shown', stamp)
    const outcome = await sendConfirmed(action, fields)
    if (!outcome) return setBusy(false)
    if (outcome.ok) submission.current = ''
    if (outcome.ok && outcome.value.go) return location.assign(outcome.value.go)

    setResult(outcome)
    setEdited(false)
    setBusy(false)
    if (!outcome.ok) return
    setUnsaved(false)
    if (resets) emptyFields(form)
    router.refresh()
  }

  const failure = result?.ok === false ? result : null
  return (
    <form
      method="post"
      noValidate
      autoComplete={warnsOnLeave ? 'off' : undefined}
      onSubmit={submit}
      onChange={() => {
        setEdited(true)
        setUnsaved(true)
      }}
      className={layout.stack}
      aria-busy={isBusy}
    >
      <ErrorSummary failure={failure} />
      <Problems value={failure && !isEdited ? failure.problems : []}>
        <Busy value={isBusy}>
          <MarkUnsaved value={() => setUnsaved(true)}>
            <Fragment key={stamp}>{children}</Fragment>
          </MarkUnsaved>
        </Busy>
      </Problems>
      {result?.ok && result.value.message && <Success {...result.value} />}
    </form>
  )
}

/** Puts any question that the server asks to the member, and sends their yes. Null if they say no. */
async function sendConfirmed(action: FormAction, fields: FormData): Promise<Result<Next> | null> {
  const outcome = await callAction(() => action(fields))
  const question = !outcome.ok && questionIn(outcome.problems)
  if (!question || question === fields.get(CONFIRMED)) return outcome
  if (!confirm(question)) return null
  fields.set(CONFIRMED, question)
  return sendConfirmed(action, fields)
}

function emptyFields(form: HTMLFormElement): void {
  const choices = [...form.querySelectorAll('select')].map((list) => [list, list.value] as const)
  form.reset()
  for (const [list, value] of choices) list.value = value
}

export function Success({ message, secret }: Next): ReactNode {
  const text = secret?.startsWith('/') ? new URL(secret, location.href).href : secret
  return (
    <Notice tone="good" role="status">
      <p>{message}</p>
      {text && (
        <div className={layout.inline}>
          <input readOnly value={text} aria-label={t('ui.shownOnlyOnce')} onFocus={(event) => event.target.select()} />
          <CopyButton text={text} />
        </div>
      )}
    </Notice>
  )
}

interface SubmitProps {
  look?: Look
  name?: string
  value?: string
  'aria-label'?: string
  children: ReactNode
}

export function Submit({ look = 'primary', ...props }: SubmitProps): ReactNode {
  const isReady = useHydrated()
  const isBusy = useContext(Busy)
  return (
    <span>
      <Button type="submit" look={look} disabled={!isReady || isBusy} {...props} />
    </span>
  )
}

/** A form that is only a button. */
export function ActionButton({
  action,
  confirm,
  look = 'button',
  ...button
}: Pick<Props, 'action' | 'confirm'> & SubmitProps): ReactNode {
  return (
    <Form action={action} confirm={confirm}>
      <Submit look={look} {...button} />
    </Form>
  )
}
