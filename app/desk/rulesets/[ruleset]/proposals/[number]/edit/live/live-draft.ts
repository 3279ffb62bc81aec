import { type HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider'
import { failureOf } from '@/components/ui/call-action'
import type { Change, Summary } from '@/lib/domain/council/change'
import { unreadCrossings } from '@/lib/domain/live/crossings'
import { type DraftPart, LIVE_PATH, withoutBlanks } from '@/lib/domain/live/fields'
import { type Displaced, dismissOffer, readDisplaced } from '@/lib/domain/live/offers'
import { putBack, surroundingsOf } from '@/lib/domain/live/put-back'
import { t } from '@/lib/domain/messages/message'
import type { DraftedChange } from '@/lib/server/drafting/read-draft'
import type { Failure } from '@/lib/web/forms/action'
import type { ProposalRef } from '../../actions'
import { keepingCaret } from './caret'
import { LiveDocument } from './live-document'

/** The server sends a receipt every two seconds, so this much silence is a lost connection. */
const SILENCE_MS = 6000
/** Each is dark enough for white text. */
const COLOURS = ['#1d5a35', '#8f2120', '#5b3a8c', '#0b5c73', '#8a4500', '#8c2a63']

/** The waits between attempts to connect, in milliseconds. */
const BACKOFF = { delay: 500, minDelay: 500, maxDelay: 4000 }
/** How often the connection is checked for silence, and how often `flush` checks for its receipts. */
const WATCH_MS = 1000
const POLL_MS = 50

const unreachable = (): Failure => failureOf('failed', t('editor.connectionLostKeep'))

export interface Editor {
  /** The member's id, which is the same in each of their windows. */
  member: string
  name: string
  color: string
  /** The name of the field that they are in. */
  field?: string
}

export type Shown = DraftedChange & { position: number }

export interface Draft {
  summary: Summary
  /** The changes of this page that have been loaded, as they read now. */
  changes: Shown[]
  /** The member's words that lost their place, each with its change's key. */
  displaced: (Displaced & { key: string; surroundings: { before: string; after: string } | null })[]
  /** The displaced words that are kept for other members. */
  displacedOfOthers: (Displaced & { key: string })[]
  /** The keys of the changes in which a colleague's edit crossed the member's. */
  crossed: string[]
  /** Which changes the draft has, as the server last said. */
  outline: string | undefined
  isLoaded: boolean
  isSaved: boolean
  failure: Failure | null
  /** Counts edits, anyone's. */
  edits: number
  others: (Editor & { id: number })[]
}

/** The part of a draft that this page shows, shared with everyone who has it open. */
export class LiveDraft {
  readonly me: Editor
  private draft: Draft
  private edits = 0
  private readonly socket: HocuspocusProviderWebsocket
  private readonly summary: LiveDocument<Summary>
  /** A change in conflict has no document until that is settled. */
  private readonly changes = new Map<string, LiveDocument<Change>>()
  private readonly listeners = new Set<() => void>()
  private readonly timer: ReturnType<typeof setInterval>
  private reconnectedAt = Date.now()
  private shown: Shown[] = []

  constructor(
    private readonly at: ProposalRef,
    private readonly member: { id: string; name: string },
    summary: Summary,
    shown: Shown[],
  ) {
    const { name } = member
    this.me = {
      member: member.id,
      name,
      color: COLOURS[[...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % COLOURS.length] as string,
    }
    const url = location.origin.replace(/^http/, 'ws') + LIVE_PATH
    this.socket = new HocuspocusProviderWebsocket({ url, ...BACKOFF })
    this.summary = this.open('', summary, 0)
    this.show(shown)

    this.summary.provider.setAwarenessField('user', this.me)
    this.summary.provider.on('awarenessChange', () => this.publish())
    this.draft = this.describe()
    this.timer = setInterval(() => this.watch(), WATCH_MS)
  }

  readonly read = (): Draft => this.draft

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Follows the page's list of changes. One with typing that is not saved yet stays open, as it is. */
  show(shown: Shown[]): void {
    const unsaved = this.shown.filter(({ change }) => this.changes.get(change.key)?.isStored() === false)
    const isUnsaved = (key: string): boolean => unsaved.some(({ change }) => change.key === key)
    this.shown = [...unsaved, ...shown.filter(({ change }) => !isUnsaved(change.key))].sort(
      (a, b) => a.position - b.position,
    )
    const editable = this.shown.filter(({ conflict }) => !conflict)
    for (const [key, { provider }] of this.changes) {
      if (editable.some(({ change }) => change.key === key)) continue
      provider.destroy()
      this.changes.delete(key)
    }
    for (const { change, saves } of editable)
      if (!this.changes.has(change.key)) this.changes.set(change.key, this.open(change.key, change, saves))
    this.publish()
  }

  /** Puts displaced words back in the draft, or lets them go. */
  answer(words: Draft['displaced'][number], isWanted: boolean): void {
    const doc = this.changes.get(words.key)?.doc
    if (doc) (isWanted ? putBack : dismissOffer)(doc, words)
  }

  markRead(key: string): void {
    const doc = this.changes.get(key)?.doc
    if (doc) unreadCrossings(doc).delete(this.member.id)
  }

  providerOf(key: string): HocuspocusProvider {
    return (this.changes.get(key) ?? this.summary).provider
  }

  editSummary(fields: Partial<Summary>): void {
    this.summary.edit((summary) => ({ ...summary, ...fields }))
  }

  editChange(key: string, edit: (change: Change) => Change): void {
    this.changes.get(key)?.edit(edit)
  }

  enterField(field: string | undefined): void {
    this.summary.provider.setAwarenessField('user', { ...this.me, field })
  }

  /** Gives the changes to copy into a new proposal when this one is closed: the unsaved ones, or else all. */
  changesToRescue(): Change[] {
    const unsaved = [...this.changes.values()]
      .filter((document) => !document.isStored())
      .map((document) => document.read())
    const changes = unsaved.length > 0 ? unsaved : this.draft.changes.map(({ change }) => change)
    // Through a string: React will not send the server a row's id, nor ProseMirror's attributes, which have no prototype.
    return JSON.parse(JSON.stringify(changes.map(withoutBlanks)))
  }

  /** The count of saves of each change, as this page last knew it. */
  seen(): Record<string, number> {
    return Object.fromEntries(
      this.draft.changes.map(({ change: { key }, saves }) => [key, this.changes.get(key)?.saves ?? saves]),
    )
  }

  /** Saves now. Gives the failure, if anything could not be saved. */
  async flush(): Promise<Failure | null> {
    const waiting = this.documents().map((document) => ({ document, receipts: document.receipts }))
    for (const { document } of waiting) document.askToStore()
    for (const deadline = Date.now() + SILENCE_MS; Date.now() < deadline; ) {
      await new Promise((resume) => setTimeout(resume, POLL_MS))
      if (
        waiting.every(
          ({ document, receipts }) => document.receipts > receipts && (document.failure || document.isStored()),
        )
      )
        break
    }
    const { isSaved, failure } = this.describe()
    if (isSaved && failure?.code !== 'invalid') return null
    return failure ?? unreachable()
  }

  close(): void {
    clearInterval(this.timer)
    for (const { provider } of this.documents()) provider.destroy()
    this.socket.destroy()
  }

  private open<Edited extends DraftPart>(key: string, subject: Edited, saves: number): LiveDocument<Edited> {
    const document = new LiveDocument(
      this.socket,
      { ...this.at, key },
      this.member.id,
      subject,
      saves,
      (isRemoteEdit) => (isRemoteEdit ? keepingCaret(() => this.publish()) : this.publish()),
    )
    document.doc.on('beforeObserverCalls', ({ changed }) => (this.edits += Number(changed.size > 0)))
    return document
  }

  private documents(): (LiveDocument<Summary> | LiveDocument<Change>)[] {
    return [...this.changes.values(), this.summary]
  }

  /** A connection can die with no sign, and a document that the server failed to load is not asked for again. */
  private watch(): void {
    const isSilent = this.documents().some(
      ({ heardAt, failure }) => Date.now() - heardAt > SILENCE_MS && failure?.code !== 'conflict',
    )
    if (isSilent && Date.now() - this.reconnectedAt > 2 * SILENCE_MS) {
      this.reconnectedAt = Date.now()
      this.socket.webSocket?.close()
    }
    if (isSilent) this.publish()
  }

  private describe(): Draft {
    const documents = this.documents()
    const failed = documents.find(({ failure }) => failure)
    const isSilent = documents.some(({ heardAt }) => Date.now() - heardAt > SILENCE_MS)
    const silence = isSilent ? unreachable() : null
    const states = [...(this.summary.provider.awareness?.getStates() ?? [])].filter(
      ([id]) => id !== this.summary.doc.clientID,
    )
    const displaced = [...this.changes].flatMap(([key, { doc }]) =>
      readDisplaced(doc).map((words) => ({ ...words, key, surroundings: surroundingsOf(doc, words) })),
    )
    const isMine = ({ person }: Displaced): boolean => person === null || person === this.member.id
    return {
      summary: this.summary.read(),
      changes: this.shown.flatMap((item) => {
        const document = this.changes.get(item.change.key)
        if (!document) return item
        return document.isLoaded ? { ...item, change: document.read() } : []
      }),
      displaced: displaced.filter(isMine),
      displacedOfOthers: displaced.filter((words) => !isMine(words)),
      crossed: [...this.changes].flatMap(([key, { doc }]) => (unreadCrossings(doc).has(this.member.id) ? key : [])),
      outline: this.summary.outline,
      // A change that is added later does not take the editor away while it loads.
      isLoaded: this.draft?.isLoaded || documents.every(({ isLoaded }) => isLoaded),
      isSaved: documents.every((document) => document.isStored()),
      failure: failed?.failure ? withinChange({ ok: false, ...failed.failure }, failed.name.key) : silence,
      edits: this.edits,
      others: states.flatMap(([id, { user }]) => {
        if (typeof user?.name !== 'string') return []
        return { ...user, id, name: user.member === this.member.id ? t('editor.yourOtherWindow') : user.name }
      }),
    }
  }

  private publish(): void {
    if (!this.draft) return
    this.draft = this.describe()
    for (const listener of this.listeners) listener()
  }
}

/** Names the fields at fault as the editor does, by their change's key. */
function withinChange(failure: Failure, key: string): Failure {
  const rename = (field: string): string =>
    key ? `changes.${key}.${field.replace(/^(wording\.|erratum\.)/, '')}` : field
  return { ...failure, problems: failure.problems.map(({ field, message }) => ({ field: rename(field), message })) }
}
