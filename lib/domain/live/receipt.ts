import type { Message } from '../messages/message'
import type { Problem, ShownFailure } from '../refusal'

/** What the server tells a document's editors after each attempt to store it. */
export interface Receipt {
  /** A Yjs snapshot of all that is stored, in base 64. Null if the attempt failed. */
  snapshot: string | null
  /** The change's count of saves. */
  saves: number
  /** For the summary's document: a stamp of which changes the draft has. */
  outline?: string
  /** It is not in words yet, since each editor has a language of their own. */
  failure: { code: ShownFailure['code']; detail: Message; problems: Problem[] } | null
}

/** What an editor sends to have the document stored now. */
export const FLUSH = 'flush'
