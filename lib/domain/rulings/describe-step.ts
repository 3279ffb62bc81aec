import { isEqual } from '../canonical-json'
import type { Content } from './content'

interface Step {
  revision: { number: number; content: Content } | null
  decision: object | null
}

const STATUS_CHANGES = { current: 'reinstated', superseded: 'superseded', obsolete: 'made obsolete' }

/** What a step in a ruling's history did, given the steps before it. */
export function describeStep({ revision, decision }: Step, earlier: Step[]): string {
  if (!revision) return 'Reaffirmed'
  const { number, content } = revision
  const revisions = earlier.flatMap((step) => step.revision ?? [])
  const before = revisions.at(-1)?.content.status.state
  if (!before) return `Revision ${number}: ${decision ? 'enacted' : 'adopted'}`
  if (before !== content.status.state) return `Revision ${number}: ${STATUS_CHANGES[content.status.state]}`
  const restored = revisions.slice(0, -1).findLast((own) => isEqual(own.content, content))
  return `Revision ${number}: ${restored ? `restored to revision ${restored.number}` : 'amended'}`
}
