import type { Release } from '../../domain/ledger/entry'
import type { View } from '../../domain/ledger/view'
import { Refusal } from '../../domain/refusal'
import { describeWithholding, releaseIn } from '../../domain/releases/release'
import { db } from '../db/installation'
import { viewAt } from '../views/past-view'
import { asOf, type When } from './past'

/** The dataset exactly as it was written when the release was named. It is refused while the council withholds it. */
export async function releaseText({ slug }: View, release: Release): Promise<string> {
  requireOffered(release)
  const { dataset } = await db().release.findFirstOrThrow({ where: { ruleset: { slug }, id: release.id } })
  return Buffer.from(dataset).toString()
}

/** Like `asOf`, for making a file. A release that is withheld is refused in every format. */
export async function asOfForDownload(latest: View, when: When): Promise<View> {
  const view = await asOf(latest, when)
  if (when.release !== undefined) requireOffered(releaseIn(latest, when.release))
  return view
}

function requireOffered({ withheldAt }: Release): void {
  if (withheldAt) throw new Refusal('forbidden', describeWithholding(withheldAt))
}

/** The ruleset at a release or, with none, before it had anything. */
export function viewAtRelease(latest: View, release: Release | undefined): Promise<View> {
  return viewAt(db(), latest, release?.sequence ?? 0, release && { query: { release: release.id }, release })
}
