import { LRUCache } from 'lru-cache'
import type { Release } from '../../domain/ledger/entry'
import type { View } from '../../domain/ledger/view'
import { Refusal } from '../../domain/refusal'
import { describeWithholding, releaseIn } from '../../domain/releases/release'
import { db } from '../db/installation'
import { piecesOf, rawOf } from '../db/large-values'
import { viewAt } from '../views/past-view'
import { asOf, type When } from './past'

/** The releases that were last read, by their hash. Readers who download one at the same time share its bytes. */
const recent = new LRUCache<string, Promise<Buffer[]>>({ max: 2, ttl: 60_000, ttlAutopurge: true })

/** The dataset exactly as it was written when the release was named. It is refused while the council withholds it. */
export async function releasePieces({ slug }: View, release: Release): Promise<Buffer[]> {
  requireOffered(release)
  const pieces = recent.get(release.sha256) ?? loadPieces(slug, release.id)
  recent.set(release.sha256, pieces)
  return pieces.catch((error) => {
    recent.delete(release.sha256)
    throw error
  })
}

async function loadPieces(slug: string, id: string): Promise<Buffer[]> {
  const where = await db().release.findFirstOrThrow({
    where: { ruleset: { slug }, id },
    select: { rulesetId: true, id: true },
  })
  const pieces: Buffer[] = []
  for await (const piece of piecesOf(rawOf(db()), { table: 'Release', column: 'dataset', where }))
    pieces.push(Buffer.from(piece))
  return pieces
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
export async function viewAtRelease(latest: View, release: Release | undefined): Promise<View> {
  return viewAt(latest, release?.sequence ?? 0, release && { query: { release: release.id }, release })
}
