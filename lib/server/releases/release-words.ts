import type { Scope } from '../scope'

/** Every string in a release's dataset, for searching. */
export async function loadReleaseWords({ tx, rulesetId }: Scope, id: string): Promise<string> {
  const { dataset } = await tx.release.findUniqueOrThrow({ where: { rulesetId_id: { rulesetId, id } } })
  const strings: string[] = []
  JSON.parse(Buffer.from(dataset).toString(), (_, value) => void (typeof value === 'string' && strings.push(value)))
  return strings.join(' | ')
}
