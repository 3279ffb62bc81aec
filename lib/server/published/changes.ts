import { type Changes, changesBetween } from '../../domain/dataset/changes'
import { rewind } from '../../domain/ledger/rewind'
import type { View } from '../../domain/ledger/view'
import { type Message, msg, sentences } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { hashAt } from '../views/past-view'
import { indexFor } from './search'

/** What turns the dataset of sequence `since` into today's. `head` is that dataset's, if the follower kept it. */
export async function changesSince(
  view: View,
  { since, head, authority }: { since: number; head?: string; authority?: string },
): Promise<Changes> {
  if (since > view.sequence) throw diverged(msg('reader.ledgerEndsAt', { sequence: view.sequence }))
  if (head !== undefined && head !== hashAt(view, since)) throw diverged(msg('reader.ledgerAnotherHash', { since }))
  return changesBetween(rewind(view, since), view, indexFor(view), authority)
}

function diverged(cause: Message): Refusal {
  return new Refusal('conflict', sentences(cause, msg('reader.historyNotOne')))
}
