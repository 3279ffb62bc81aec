import type { Change } from '../../domain/council/change'
import type { FormerIntroductions } from '../../domain/imports/introductions'
import type { Known } from '../../domain/imports/match'
import type { View } from '../../domain/ledger/view'
import type { RichText } from '../../domain/richtext/nodes'
import type { Wording } from '../../domain/rulings/content'
import { type Db, fromJson } from '../db/installation'
import { OPEN_STATES } from '../proposals/proposal'

/** Loads rulings' earlier wordings and the changes in open proposals. An adoption ignores those proposals. */
export async function loadKnown(tx: Db, { slug, rulings }: View, adopting: boolean): Promise<Known> {
  const earlier = new Map<string, Wording[]>()
  const revised = [...rulings.values()].filter((ruling) => ruling.revision > 1).map((ruling) => ruling.id)
  for (const { rulingId, number, content } of await tx.revision.findMany({ where: { rulingId: { in: revised } } })) {
    if (number !== rulings.get(rulingId)?.revision)
      earlier.set(rulingId, [...(earlier.get(rulingId) ?? []), fromJson<Wording>(content)])
  }
  if (adopting) return { earlier, proposed: [] }

  const open = { ruleset: { slug }, state: { in: OPEN_STATES } }
  const drafts = await tx.draftChange.findMany({ where: { proposal: open }, select: { change: true } })
  const versions = await tx.proposalVersion.findMany({ where: { proposal: open }, select: { changes: true } })
  return {
    earlier,
    proposed: [
      ...drafts.map((row) => fromJson<Change>(row.change)),
      ...versions.flatMap((row) => fromJson<Change[]>(row.changes)),
    ],
  }
}

export async function loadFormerIntroductions(tx: Db, { slug }: View): Promise<FormerIntroductions> {
  const rows = await tx.$queryRaw<{ key: string; text: RichText }[]>`
    SELECT "kind" || '/' || ("item"->>'id') AS "key", "item"->'introduction' AS "text"
    FROM "LedgerEntry" JOIN "Ruleset" ON "Ruleset"."id" = "rulesetId",
      unnest(ARRAY['sections', 'authorities']) AS "kind", jsonb_array_elements("body"->'register'->"kind") AS "item"
    WHERE "slug" = ${slug} AND jsonb_array_length("item"->'introduction'->'content') > 0`
  const former = new Map<string, RichText[]>()
  for (const { key, text } of rows) former.set(key, [...(former.get(key) ?? []), text])
  return former
}
