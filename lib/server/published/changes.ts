import { buildDataset } from '../../domain/dataset/build'
import { type Changes, datasetChanges } from '../../domain/dataset/changes'
import type { View } from '../../domain/ledger/view'
import { type Message, msg, sentences } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { findItem, requireAuthority } from '../../domain/register/lookup'
import { excerptsIn } from '../../domain/rulings/content'
import { db } from '../db/installation'
import { hashAt, viewAt } from '../views/past-view'

/** What turns the dataset of sequence `since` into today's. `head` is that dataset's, if the follower kept it. */
export async function changesSince(
  view: View,
  { since, head, authority: id }: { since: number; head?: string; authority?: string },
): Promise<Changes> {
  if (since > view.sequence) throw diverged(msg('reader.ledgerEndsAt', { sequence: view.sequence }))
  if (head !== undefined && head !== (await hashAt(db(), view, since)))
    throw diverged(msg('reader.ledgerAnotherHash', { since }))

  const authority = id === undefined ? undefined : requireAuthority(view.register, id)
  const before = await viewAt(db(), view, since)
  // The follower has these passages as they read before the redaction, which no view shows any more.
  const redacted = [...view.rulings.values()].filter(({ content }) =>
    excerptsIn([content]).some((digest) => (view.redactions.get(digest) ?? 0) > since),
  )
  // By id, since each view has its own objects. An authority that was not there yet had no rulings.
  const earlier = authority && (findItem(before.register.authorities, id?.toLowerCase() ?? '') ?? authority)
  return datasetChanges(
    buildDataset(before, earlier),
    buildDataset(view, authority),
    new Set(redacted.map((ruling) => ruling.id)),
    view.maskedAt > since,
  )
}

function diverged(cause: Message): Refusal {
  return new Refusal('conflict', sentences(cause, msg('reader.historyNotOne')))
}
