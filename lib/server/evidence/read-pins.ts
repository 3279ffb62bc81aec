import { z } from 'zod'
import { parseInput, reference } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { readRuleset } from '../scope'
import { loadPins, type Pins } from './pins'

const schema = z.strictObject({ ruleset: z.string(), excerpts: z.array(reference).max(5000) })

export async function readPins(actor: Actor, input: z.input<typeof schema>): Promise<Pins> {
  const { ruleset, excerpts } = parseInput(schema, input)
  return loadPins(await readRuleset(actor, ruleset, 'read-evidence'), excerpts)
}
