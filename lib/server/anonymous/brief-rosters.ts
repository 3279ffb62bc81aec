import { z } from 'zod'
import { type Briefing, brief } from '../../domain/builder/briefing'
import { MAX_ROSTERS } from '../../domain/builder/roster'
import { parseInput, zodError } from '../../domain/input'
import type { View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { refusingAt } from '../../domain/refusal'
import { readRoster } from '../../formats/builder/read-roster'
import { db } from '../db/installation'
import { fileSchema } from '../evidence/uploads'
import { countAttempt } from '../members/throttle'
import { asOf, whenSchema } from '../published/past'
import { publishedRuleset } from '../published/rulesets'
import { loadCatalogues } from '../views/catalogues'

const schema = z.strictObject({
  ruleset: z.string(),
  event: whenSchema.shape.event,
  files: z.array(fileSchema).min(1, zodError('ask.chooseArmyList')).max(MAX_ROSTERS, zodError('ask.briefingOneTwo')),
  /** The network address. A whole hall may share one. */
  client: z.string(),
})

/** Gives the rulings and list checks for one or two army lists. Nothing of the lists is stored or logged. */
export async function briefRosters(input: z.input<typeof schema>): Promise<{ view: View; briefing: Briefing }> {
  const { ruleset, event, files, client } = parseInput(schema, input)
  const view = await asOf(await publishedRuleset(ruleset), { event })
  await countAttempt([{ key: `briefing from ${client}`, attempts: 300 }], msg('ask.tooManyBriefings'))
  const rosters = files.map(({ name, bytes }) =>
    refusingAt(msg('ask.cannotRead', { name }), () => readRoster(name, bytes)),
  )
  return { view, briefing: brief(view, await loadCatalogues(db(), view), rosters) }
}
