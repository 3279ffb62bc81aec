import { isCurrent } from '../ledger/ruling'
import type { Ruling, View } from '../ledger/view'
import { labels } from '../messages/message'
import { subjectsOf } from '../terms/recognise'
import type { Catalogues } from './catalogue'
import { rarityOf } from './rarity'

/** An archivist's word that the builder's data follows a revision of a ruling. */
export interface Mark {
  revision: number
  version: string
  markedAt: string
}

export const STAGES = labels('stage.', ['changed', 'open', 'done'])
export type Stage = keyof typeof STAGES

export interface Implementing {
  ruling: Ruling
  mark: Mark | null
  stage: Stage
}

/** Every marked ruling, and the current ones that have list checks or ask about a particular unit or item, in that order. */
export function implementationList(
  view: View,
  catalogues: Catalogues,
  marks: ReadonlyMap<string, Mark>,
): Implementing[] {
  const rows = [...view.rulings.values()].flatMap((ruling): Implementing[] => {
    const { content, revision, id } = ruling
    const mark = marks.get(id)
    if (mark) return [{ ruling, mark, stage: mark.revision === revision ? 'done' : 'changed' }]
    const isBuilt =
      content.constraints ||
      subjectsOf(view.register, content, id).some((term) => rarityOf(view, catalogues, term)?.grade === 'rare')
    return isCurrent(ruling) && isBuilt ? [{ ruling, mark: null, stage: 'open' }] : []
  })
  return rows.sort((a, b) => Number(!a.ruling.content.constraints) - Number(!b.ruling.content.constraints))
}
