import type { Ruling, View } from '../ledger/view'
import { termsOf } from '../terms/recognise'
import { boundIds } from './state'

/** An archivist's word that the builder's data follows a revision of a ruling. */
export interface Mark {
  revision: number
  version: string
  markedAt: string
}

export const STAGES = { changed: 'Changed since', open: 'Not implemented', done: 'Implemented' } as const
export type Stage = keyof typeof STAGES

export interface Implementing {
  ruling: Ruling
  mark: Mark | null
  stage: Stage
}

/** Every marked ruling, and the current ones that concern something in the builder: those with list checks first. */
export function implementationList(view: View, marks: ReadonlyMap<string, Mark>): Implementing[] {
  const rows = [...view.rulings.values()].flatMap((ruling): Implementing[] => {
    const { content, revision, id } = ruling
    const mark = marks.get(id)
    if (mark) return [{ ruling, mark, stage: mark.revision === revision ? 'done' : 'changed' }]
    const isBuilt =
      content.constraints || termsOf(view.register, content).some((term) => boundIds(view.builder, term.id).length > 0)
    return content.status.state === 'current' && isBuilt ? [{ ruling, mark: null, stage: 'open' }] : []
  })
  return rows.sort((a, b) => Number(!a.ruling.content.constraints) - Number(!b.ruling.content.constraints))
}
