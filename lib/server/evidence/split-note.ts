import { z } from 'zod'
import { isNote } from '../../domain/evidence/item'
import { ordinal, parseInput } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { writeRuleset } from '../scope'
import { evidenceRef, loadItem } from './item'
import { cutUp } from './note'

const schema = evidenceRef.extend({ edits: z.int(), starts: z.array(ordinal('label.line')).max(1000) })

/** Splits a file of several notes. `starts` are the lines at which they begin. */
export async function splitNote(actor: Actor, input: z.input<typeof schema>): Promise<{ evidence: string[] }> {
  const given = parseInput(schema, input)
  return writeRuleset(actor, given.ruleset, 'keep-evidence', async (scope) => {
    const whole = await loadItem(scope, given.evidence)
    if (!isNote(whole)) throw new Refusal('invalid', msg('evidence.onlyNotesMinutes'))
    if (whole.edits !== given.edits) throw new Refusal('conflict', msg('evidence.changedReload'))
    const evidence = await cutUp(scope, whole, given.starts)
    await log(scope, 'evidence.split', { evidence: whole.id, into: evidence })
    return { evidence }
  })
}
