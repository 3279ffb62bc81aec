import { callAction } from '@/components/ui/call-action'
import type { Change, Summary } from '@/lib/domain/council/change'
import type { Failure } from '@/lib/web/action'
import type { ProposalRef } from '../actions'
import { saveChangeAction, saveSummaryAction } from './actions'

const PAUSE_MS = 700
const RETRY_MS = 5000

export interface Draft {
  summary: Summary
  changes: Change[]
  isSaved: boolean
  /** Why the last save failed. */
  failure: Failure | null
}

/** The draft as typed, saved a moment after each edit. Saves go one at a time, and nothing leaves here unsaved. */
export class Autosave {
  private draft: Draft
  /** What the server has. */
  private stored: { summary: Summary; changes: Map<string, { change: Change; saves: number }> }
  private queue: Promise<unknown> = Promise.resolve()
  private timer: ReturnType<typeof setTimeout> | undefined
  private readonly listeners = new Set<() => void>()

  constructor(
    private readonly ref: ProposalRef,
    summary: Summary,
    changes: { change: Change; saves: number }[],
  ) {
    this.draft = { summary, changes: changes.map(({ change }) => change), isSaved: true, failure: null }
    this.stored = { summary, changes: new Map(changes.map((entry) => [entry.change.key, entry])) }
  }

  readonly read = (): Draft => this.draft

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  editSummary(fields: Partial<Summary>): void {
    this.edited({ summary: { ...this.draft.summary, ...fields } })
  }

  editChange(key: string, edit: (change: Change) => Change): void {
    this.edited({ changes: this.draft.changes.map((change) => (change.key === key ? edit(change) : change)) })
  }

  unsavedChanges(): Change[] {
    return this.draft.changes.filter((change) => this.stored.changes.get(change.key)?.change !== change)
  }

  /** The count of saves of each change, as this page last knew it. */
  seen(): Record<string, number> {
    return Object.fromEntries([...this.stored.changes].map(([key, { saves }]) => [key, saves]))
  }

  /** Saves now. Gives the failure, if anything could not be saved. */
  flush(): Promise<Failure | null> {
    clearTimeout(this.timer)
    const run = this.queue.then(() => this.save())
    this.queue = run
    return run
  }

  private edited(fields: Partial<Draft>): void {
    this.publish({ ...fields, isSaved: false })
    this.schedule(PAUSE_MS)
  }

  private async save(): Promise<Failure | null> {
    let failure: Failure | null = null
    for (const change of this.unsavedChanges()) {
      const result = await callAction(() =>
        saveChangeAction(this.ref, this.stored.changes.get(change.key)?.saves ?? 0, change),
      )
      if (result.ok) this.stored.changes.set(change.key, { change, saves: result.value.saves })
      else failure ??= withinChange(result, change.key)
    }
    const { summary } = this.draft
    if (summary !== this.stored.summary) {
      const result = await callAction(() => saveSummaryAction(this.ref, this.stored.summary, summary))
      if (result.ok) this.stored.summary = summary
      else failure ??= result
    }

    this.publish({ failure, isSaved: this.unsavedChanges().length === 0 && this.draft.summary === this.stored.summary })
    if (failure?.code === 'failed' || failure?.code === 'unauthenticated') this.schedule(RETRY_MS)
    return failure
  }

  private schedule(delay: number): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.flush(), delay)
  }

  private publish(fields: Partial<Draft>): void {
    this.draft = { ...this.draft, ...fields }
    for (const listener of this.listeners) listener()
  }
}

/** Names the fields at fault as the editor does, by their change's key. */
function withinChange(failure: Failure, key: string): Failure {
  const rename = (field: string): string => `changes.${key}.${field.replace(/^(change\.)?(wording\.|erratum\.)?/, '')}`
  return { ...failure, problems: failure.problems.map(({ field, message }) => ({ field: rename(field), message })) }
}
