import { z } from 'zod'
import { parseInput, requiredLine } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { releaseIn } from '../../domain/releases/release'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { loadRedactors } from '../redacted-names/redactor'
import { writeRuleset } from '../scope'
import { holdsRedactedName } from './release-words'

export const withholdReleaseSchema = z.strictObject({
  ruleset: z.string(),
  release: requiredLine('label.release', 200),
  withheld: z.boolean().default(true).describe('False offers the download again.'),
})

/** Stops the download of a release that holds a redacted name. Its bytes, page and hash stay. Repeated, it does nothing. */
export async function withholdRelease(actor: Actor, input: z.input<typeof withholdReleaseSchema>): Promise<void> {
  const { ruleset, release, withheld } = parseInput(withholdReleaseSchema, input)
  await writeRuleset(actor, ruleset, 'withhold', async (scope) => {
    const { id, name, withheldAt } = releaseIn(scope.view, release)
    if (withheld === Boolean(withheldAt)) return
    if (withheld && !(await holdsRedactedName(scope, id, await loadRedactors(scope.tx, scope.view.slug))))
      throw new Refusal('conflict', msg('release.releaseHoldsNo', { name }))
    const reason = withheld ? msg('reason.withheldRelease', { name }) : msg('reason.offeredRelease', { name })
    await appendToLedger(scope, { kind: 'redaction', reason, withholding: { release: id, isWithheld: withheld } })
    await log(scope, 'release.withhold', { release: id, withheld })
  })
}
