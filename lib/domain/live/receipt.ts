import type { ShownFailure } from '../refusal'

/** What the server tells a document's editors after each attempt to store it. */
export interface Receipt {
  /** A Yjs snapshot of all that is stored, in base 64. Null if the attempt failed. */
  snapshot: string | null
  /** The change's count of saves. */
  saves: number
  /** For the summary's document: a stamp of which changes the draft has. */
  outline?: string
  failure: ShownFailure | null
}

/** What an editor sends to have the document stored now. */
export const FLUSH = 'flush'
