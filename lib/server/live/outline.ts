import type { Proposal } from '../db/generated/client'
import { digestOf } from '../digest'
import type { Scope } from '../scope'

/** "VERSION STATE:STAMP", with a stamp of which changes a draft has. An editor that sees it change fetches its page again. */
export async function loadOutline({ tx }: Scope, { id, version, state }: Proposal): Promise<string> {
  const [row] = await tx.$queryRaw<{ outline: string | null }[]>`
    SELECT encode(sha256(convert_to(string_agg("key", ' ' ORDER BY "position"), 'UTF8')), 'hex') AS "outline"
    FROM "DraftChange" WHERE "proposalId" = ${id}`
  return `${version} ${state}:${row?.outline ?? ''}`
}

/** A stamp of these changes of a draft, which follows each edit of them. */
export function stampOfSaves(changes: { key: string; saves: number }[]): string {
  return digestOf(Object.fromEntries(changes.map(({ key, saves }) => [key, saves])))
}
