import { isEqual } from '../canonical-json'
import { t } from '../messages/message'
import type { Content } from './content'

interface Step {
  revision: { number: number; content: Content } | null
  decision: object | null
}

/** What a step in a ruling's history did, given the steps before it. */
export function describeStep({ revision, decision }: Step, earlier: Step[]): string {
  if (!revision) return t('ruling.reaffirmed')
  const { number, content } = revision
  const revisions = earlier.flatMap((step) => step.revision ?? [])
  const before = revisions.at(-1)?.content.status.state
  if (!before) return t('ruling.revisionEnacted', { number, hasDecision: Boolean(decision) })
  if (before !== content.status.state) return t('ruling.revisionOfStatus', { number, state: content.status.state })
  const restored = revisions.slice(0, -1).findLast((old) => isEqual(old.content, content))
  return t('ruling.revisionAmended', { number, isRestored: Boolean(restored), restored: restored?.number })
}
