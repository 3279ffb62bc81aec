import type { Release } from '../../domain/ledger/entry'
import type { View } from '../../domain/ledger/view'
import { Refusal } from '../../domain/refusal'
import { describeWithholding } from '../../domain/releases/release'
import { db } from '../installation'
import { viewAt } from '../ledger/past-view'

/** The dataset exactly as it was written when the release was named. It is refused while the council withholds it. */
export async function releaseText({ slug }: View, { id, withheldAt }: Release): Promise<string> {
  if (withheldAt) throw new Refusal('forbidden', describeWithholding(withheldAt))
  const { dataset } = await db().release.findFirstOrThrow({ where: { ruleset: { slug }, id } })
  return Buffer.from(dataset).toString()
}

/** The ruleset at a release or, with none, before it had anything. */
export function viewAtRelease(latest: View, release: Release | undefined): Promise<View> {
  return viewAt(db(), latest, release?.sequence ?? 0, release && { query: { release: release.id }, release })
}
