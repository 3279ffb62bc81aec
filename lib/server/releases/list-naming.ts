import { LRUCache } from 'lru-cache'
import { z } from 'zod'
import { parseInput } from '../../domain/input'
import type { Release } from '../../domain/ledger/entry'
import type { Actor } from '../../domain/permissions'
import { loadRedactors } from '../redacted-names/redactor'
import { readRuleset } from '../scope'
import { loadReleaseWords } from './release-words'

const schema = z.strictObject({ ruleset: z.string() })

/** A release's bytes never change and redactions are only added, so an answer holds until there is another. */
const answers = new LRUCache<string, boolean>({ max: 1000 })

/** The releases whose download holds a redacted name, oldest first. */
export async function listReleasesNaming(actor: Actor, input: z.input<typeof schema>): Promise<Release[]> {
  const scope = await readRuleset(actor, parseInput(schema, input).ruleset, 'read-proposals')
  const redactors = await loadRedactors(scope.tx, scope.view.slug)
  const naming: Release[] = []
  for (const release of redactors.length > 0 ? scope.view.releases : []) {
    const key = `${scope.rulesetId} ${release.sha256} ${redactors.length}`
    if (!answers.has(key)) {
      const words = await loadReleaseWords(scope, release.id)
      answers.set(
        key,
        redactors.some(({ all }) => all(words).length > 0),
      )
    }
    if (answers.get(key)) naming.push(release)
  }
  return naming
}
