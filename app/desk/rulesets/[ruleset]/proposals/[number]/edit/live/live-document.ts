import { HocuspocusProvider, type HocuspocusProviderWebsocket } from '@hocuspocus/provider'
import * as Y from 'yjs'
import { onCrossedEdits, unreadCrossings } from '@/lib/domain/live/crossings'
import { mergeUpdate, signEdits } from '@/lib/domain/live/displaced'
import { DOCUMENT_OPTIONS, readForEditing, writeDraftPart } from '@/lib/domain/live/document'
import { type DocumentName, type DraftPart, writeName } from '@/lib/domain/live/fields'
import { updateIn } from '@/lib/domain/live/message'
import { recordMoves } from '@/lib/domain/live/moves'
import { FLUSH, type Receipt } from '@/lib/domain/live/receipt'
import { msg } from '@/lib/domain/messages/message'
import type { ShownFailure } from '@/lib/domain/refusal'
import { showRefusal } from '@/lib/domain/refusal'

/** One shared document in the browser. It counts as saved only once the server's receipt covers all that it holds. */
export class LiveDocument<Edited extends DraftPart> {
  readonly doc = new Y.Doc(DOCUMENT_OPTIONS)
  readonly provider: HocuspocusProvider
  isLoaded = false

  failure: ShownFailure | null = null
  /** When the last receipt came. */
  heardAt = Date.now()
  receipts = 0
  /** Which changes the draft had at the last receipt. Only the summary's document has this. */
  outline: string | undefined
  private snapshot: Y.Snapshot | null = null
  private isEditedHere = false

  constructor(
    socket: HocuspocusProviderWebsocket,
    readonly name: DocumentName,
    person: string,
    private readonly initial: Edited,
    public saves: number,
    onChange: (isRemoteEdit: boolean) => void,
  ) {
    const receive = ({ snapshot, saves, outline, failure }: Receipt): void => {
      if (snapshot) {
        this.snapshot = Y.decodeSnapshot(Uint8Array.from(atob(snapshot), (byte) => byte.charCodeAt(0)))
        this.saves = saves
        this.outline = outline
      }
      this.failure = failure && showRefusal(failure)
      this.heardAt = Date.now()
      this.receipts++
      onChange(false)
    }
    this.provider = new HocuspocusProvider({
      websocketProvider: socket,
      name: writeName(name),
      document: this.doc,
      onSynced: () => {
        this.isLoaded = true
        onChange(false)
      },
      // This comes first, so the provider then finds the update applied already.
      onMessage: ({ event }) => {
        const update = updateIn(new Uint8Array(event.data as ArrayBuffer))?.update
        if (update) mergeUpdate(this.doc, update, this.provider)
      },
      onStateless: ({ payload }) => receive(JSON.parse(payload)),
      onAuthenticationFailed: ({ reason }) =>
        receive({
          snapshot: null,
          saves: 0,
          failure: reason.startsWith('{')
            ? JSON.parse(reason)
            : { code: 'failed', detail: msg('editor.serverRefusedDraft'), problems: [] },
        }),
    })
    this.doc.on('update', (_: Uint8Array, origin: unknown) => {
      this.isEditedHere ||= origin !== this.provider
      onChange(origin === this.provider)
    })
    signEdits(this.doc, person)
    recordMoves(this.doc)
    onCrossedEdits(this.doc, () => unreadCrossings(this.doc).set(person, true))
    this.provider.attach()
  }

  read(): Edited {
    return this.isLoaded ? readForEditing(this.doc, this.initial) : this.initial
  }

  edit(edit: (subject: Edited) => Edited): void {
    const before = this.read()
    writeDraftPart(this.doc, before, edit(before))
  }

  isStored(): boolean {
    if (!this.isLoaded) return true
    if (this.receipts === 0) return !this.isEditedHere
    return this.snapshot !== null && Y.snapshotContainsUpdate(this.snapshot, Y.encodeStateAsUpdate(this.doc))
  }

  askToStore(): void {
    this.provider.sendStateless(FLUSH)
  }
}
