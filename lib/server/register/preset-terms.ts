import type { View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { newFiling } from '../../domain/register/edit'
import type { Term } from '../../domain/register/items'
import { nameKey } from '../../domain/text'
import { log } from '../audit'
import { appendToLedger } from '../ledger/append'
import { presetWithPrefix } from '../rulesets/presets'
import { type RulesetRef, slugOf, writeRuleset } from '../scope'

/** The terms of a ruleset's preset that its register lacks, less any alias that means something else there. */
export async function missingPresetTerms({ slug, prefix, register }: View): Promise<Term[]> {
  const terms = new Map(register.terms)
  const taken = new Set([...terms.values()].flatMap(({ name, aliases }) => [name, ...aliases].map(nameKey)))
  const offered = (await presetWithPrefix(slug, prefix))?.register.terms ?? []
  return offered
    .filter(({ id, name }) => !register.terms.has(id) && !taken.has(nameKey(name)))
    .map((term) => {
      const added = {
        ...term,
        ...newFiling(terms, term.name, 'term'),
        aliases: term.aliases.filter((alias) => !taken.has(nameKey(alias))),
      }
      terms.set(added.id, added)
      return added
    })
}

/** Adds the terms that the preset has gained since the ruleset was made. It changes no existing term. */
export async function addPresetTerms(actor: Actor, input: RulesetRef): Promise<void> {
  await writeRuleset(actor, slugOf(input), 'edit-register', async (scope) => {
    const terms = await missingPresetTerms(scope.view)
    if (terms.length === 0) return
    await appendToLedger(scope, {
      kind: 'register',
      reason: msg('reason.addedTermsFromPreset', { count: terms.length }),
      register: { terms },
    })
    await log(scope, 'register.preset-terms', { terms: terms.length })
  })
}
