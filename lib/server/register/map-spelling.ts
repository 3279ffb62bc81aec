import { z } from 'zod'
import { withSpelling } from '../../domain/citations/spellings'
import { parseInput, requiredLine } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { shorten } from '../../domain/text'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { writeRuleset } from '../scope'

const schema = z.strictObject({
  ruleset: z.string(),
  spelling: requiredLine('label.spelling', 1000),
  /** Null creates one with the spelling as its name. */
  publication: requiredLine('label.publication', 100).nullable(),
})

/** Makes every citation with this spelling resolve to one publication. No ruling gets a new revision. */
export async function mapSpelling(actor: Actor, input: z.input<typeof schema>): Promise<{ id: string }> {
  const { ruleset, spelling, publication: id } = parseInput(schema, input)
  return writeRuleset(actor, ruleset, 'edit-register', async (scope) => {
    const { register } = scope.view
    const publication = withSpelling(register, spelling, id)
    if (publication !== register.publications.get(publication.id)) {
      const reason = id
        ? msg('reason.madeAlias', { spelling: shorten(spelling, 200), name: publication.name })
        : msg('reason.addedPublication', { name: publication.name })
      await appendToLedger(scope, { kind: 'register', reason, register: { publications: [publication] } })
      await log(scope, 'register.save', { kind: 'publications', id: publication.id })
    }
    return { id: publication.id }
  })
}
