import { z } from 'zod'
import { isEqual } from '../../domain/canonical-json'
import { checkPack } from '../../domain/events/check-pack'
import { ordinal, parseInput } from '../../domain/input'
import { packCode, packIn } from '../../domain/ledger/pack'
import { packSchema } from '../../domain/ledger/pack-schema'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { invalid, Refusal } from '../../domain/refusal'
import { releaseIn } from '../../domain/releases/release'
import { nameKey } from '../../domain/text'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { type Scope, writeRuleset } from '../scope'
import { viewAt } from '../views/past-view'

export const savePackSchema = packSchema.extend({
  ruleset: z.string(),
  number: ordinal('label.packsNumber').optional().describe('Of the pack to replace. Without it, a new one is made.'),
  seen: z.int().optional().describe('That pack’s "sequence" when you read it. If it was saved since, this is refused.'),
})

/** Makes an event pack, or replaces one under the same address. It needs no vote, and is ledgered. */
export async function savePack(
  actor: Actor,
  input: z.input<typeof savePackSchema>,
): Promise<{ number: number; code: string }> {
  const { ruleset, number: replaced, seen, ...given } = parseInput(savePackSchema, input)
  return writeRuleset(actor, ruleset, 'release', async (scope) => {
    const { view } = scope
    const before = replaced === undefined ? undefined : packIn(view, String(replaced))
    if (before && seen !== undefined && seen !== before.sequence)
      throw new Refusal('conflict', msg('release.someoneElseSaved'))
    const number = before?.number ?? view.packs.size + 1
    const twin = [...view.packs.values()].find(
      (other) => other !== before && nameKey(other.name) === nameKey(given.name),
    )
    if (twin) throw invalid('name', msg('release.packNamedAlready', { name: twin.name }))

    const release = releaseIn(view, given.release)
    const fields = checkPack(viewAt(view, release.sequence), given, await lastHouseRule(scope))
    const pack = { ...fields, number, release: release.id }
    if (!before || !isEqual({ ...before, ...pack }, before)) {
      const reason = msg('reason.savedEventPack', { isNew: !before, name: pack.name })
      await appendToLedger(scope, { kind: 'pack', reason, pack })
      await log(scope, 'pack.save', { pack: number })
    }
    return { number, code: packCode(view, pack) }
  })
}

/** Gives the highest number that a house rule of any pack has ever had, so that no id is given twice. */
async function lastHouseRule({ tx, rulesetId }: Scope): Promise<number> {
  const [row] = await tx.$queryRaw<{ last: number | null }[]>`
    SELECT max(("rule"->>'number')::int) AS "last"
    FROM "LedgerEntry", jsonb_array_elements("body"->'pack'->'houseRules') AS "rule" WHERE "rulesetId" = ${rulesetId}`
  return row?.last ?? 0
}
