import { isEqual } from '../canonical-json'
import { labels, t } from '../messages/message'
import type { Content } from './content'

interface Step {
  revision: { number: number; content: Content } | null
  decision: object | null
}

const STATUS_CHANGES = labels('rulingStatusChange.', ['current', 'superseded', 'obsolete'])

/** What a step in a ruling's history did, given the steps before it. */
export function describeStep({ revision, decision }: Step, earlier: Step[]): string {
  if (!revision) return t('ruling.reaffirmed')
  const { number, content } = revision
  const revisions = earlier.flatMap((step) => step.revision ?? [])
  const before = revisions.at(-1)?.content.status.state
  if (!before) return t('ruling.revisionEnacted', { number, hasDecision: Boolean(decision) })
  if (before !== content.status.state)
    return t('ruling.revision', { number, state: STATUS_CHANGES[content.status.state] })
  const restored = revisions.slice(0, -1).findLast((own) => isEqual(own.content, content))
  return t('ruling.revision2', {
    number,
    restored: restored ? t('ruling.restoredToRevision', { number: restored.number }) : 'amended',
  })
}
