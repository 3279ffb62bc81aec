import { z } from 'zod'
import { line, parseInput, reference } from '../../domain/input'
import { prefixSchema } from '../../domain/ledger/settings'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { slugify } from '../../domain/text'
import { writeInstallation } from '../scope'
import { foundRuleset, suggestPrefix } from './found'
import { blankPreset, findPreset } from './presets'

const schema = z.strictObject({
  preset: reference.optional(),
  title: line('label.title', 120).optional(),
  prefix: prefixSchema.optional(),
  isPrivate: z.boolean().optional(),
})

/** Starts a ruleset, blank or from a preset. Whoever creates it becomes its first archivist. */
export async function createRuleset(actor: Actor, input: z.input<typeof schema>): Promise<{ slug: string }> {
  const given = parseInput(schema, input)
  return writeInstallation(actor, async (tx) => {
    const preset = given.preset ? await findPreset(given.preset) : null
    if (given.preset && !preset) throw invalid('preset', msg('ruleset.noPreset', { preset: given.preset }))
    const title = given.title || preset?.title
    if (!title) throw invalid('title', msg('ruleset.titleMissing'))

    const prefix = given.prefix ?? preset?.prefix ?? suggestPrefix(title)
    const presetSlug = title === preset?.title ? given.preset : undefined
    const slug = presetSlug || slugify(title) || prefix.toLowerCase()
    const { rulesetId } = await foundRuleset(tx, actor, {
      slug,
      isPrivate: given.isPrivate,
      preset: { ...(preset ?? blankPreset(title, prefix)), title, prefix },
    })
    if (actor.kind === 'person')
      await tx.membership.create({ data: { rulesetId, personId: actor.id, role: 'archivist' } })
    return { slug }
  })
}
