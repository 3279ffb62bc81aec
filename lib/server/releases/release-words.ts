import { rawOf, readValue } from '../db/large-values'
import type { Redactor } from '../redacted-names/redactor'
import type { Scope } from '../scope'

export async function holdsRedactedName(scope: Scope, id: string, redactors: Redactor[]): Promise<boolean> {
  const words = await loadReleaseWords(scope, id)
  return redactors.some(({ all }) => all(words).length > 0)
}

/** Every string in a release's dataset, for searching. */
export async function loadReleaseWords({ tx, rulesetId }: Scope, id: string): Promise<string> {
  const dataset = await readValue(rawOf(tx), { table: 'Release', column: 'dataset', where: { rulesetId, id } })
  const strings: string[] = []
  JSON.parse(Buffer.from(dataset).toString(), (_, value) => void (typeof value === 'string' && strings.push(value)))
  return strings.join(' | ')
}
