import { LRUCache } from 'lru-cache'
import type { Release } from '../../domain/ledger/entry'
import type { Actor } from '../../domain/permissions'
import { loadRedactors } from '../redacted-names/redactor'
import { type RulesetRef, readRuleset, slugOf } from '../scope'
import { holdsRedactedName } from './release-words'

/** A release's bytes never change and redactions are only added, so an answer holds until there is another. */
const answers = new LRUCache<string, boolean>({ max: 1000 })

/** The releases whose download holds a redacted name, oldest first. */
export async function listReleasesNaming(actor: Actor, input: RulesetRef): Promise<Release[]> {
  const scope = await readRuleset(actor, slugOf(input), 'read-proposals')
  const redactors = await loadRedactors(scope.tx, scope.view.slug)
  const naming: Release[] = []
  for (const release of redactors.length > 0 ? scope.view.releases : []) {
    const key = `${scope.rulesetId} ${release.sha256} ${redactors.length}`
    if (!answers.has(key)) answers.set(key, await holdsRedactedName(scope, release.id, redactors))
    if (answers.get(key)) naming.push(release)
  }
  return naming
}
