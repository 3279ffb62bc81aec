import type { ReactNode } from 'react'
import type { Option } from '@/components/ui/fields'
import { t } from '@/lib/domain/messages/message'
import type { PairChoice, PairFinding } from '@/lib/domain/review/overlaps/findings'
import type { Finding, TriageChoice } from '@/lib/domain/review/triage'
import { FINDING_LABELS, FINDINGS } from '@/lib/domain/review/triage'

interface Shown {
  /** A ruling's id, or a pair's key. */
  key: string
  /** The ids of its rulings. */
  label: string
  headline: string
  /** The ruleset's sequence when the page was rendered. */
  sequence: number
  /** The two texts, and what stands above both. */
  left: ReactNode
  right: ReactNode
  above?: ReactNode
}

export interface RulingItem extends Shown {
  kind: 'ruling'
  base: number
  /** The keys of its open flags. */
  flags: string[]
  /** The errata that could confirm or reverse it. */
  errata: Option[]
}

export interface PairItem extends Shown {
  kind: 'pair'
  rulings: [left: string, right: string]
  /** The sequence since which neither has been reworded. */
  since: number
}

/** One step of a triage. */
export type Item = RulingItem | PairItem
export type ItemChoice = TriageChoice | PairChoice

const PAIR_PICKS = ['unrelated', 'same', 'conflicts', 'left-narrower', 'right-narrower'] as const

/** What one button or key chooses. */
export type TriagePick = Finding | (typeof PAIR_PICKS)[number]

/** In the order of their keys, from 1. */
export const PICKS: Record<Item['kind'], readonly TriagePick[]> = { ruling: FINDINGS, pair: PAIR_PICKS }

export function fits(pick: TriagePick, item: Item): boolean {
  if (!PICKS[item.kind].includes(pick)) return false
  if (item.kind === 'pair') return true
  if (pick === 'unrelated') return item.flags.length > 0
  return !needsErratum(pick) || item.errata.length > 0
}

export function needsErratum(pick: TriagePick): boolean {
  return pick === 'confirmed' || pick === 'reversed'
}

/** Words a pick. Given its pair, it names the narrower ruling. */
export function describePick(pick: TriagePick, item?: Item): string {
  if (pick === 'same' || pick === 'conflicts') return t(`pairFinding.${pick}`)
  if (pick !== 'left-narrower' && pick !== 'right-narrower') return FINDING_LABELS[pick]
  const side = pick === 'left-narrower' ? 0 : 1
  return item?.kind === 'pair'
    ? t('pairFinding.narrower', { id: item.rulings[side] })
    : t('overlap.sideIsNarrower', { side })
}

export function describeChoice(choice: ItemChoice): string {
  if (!('rulings' in choice)) return FINDING_LABELS[choice.finding]
  return choice.finding === 'narrower'
    ? t('pairFinding.narrower', { id: choice.rulings[0] })
    : describePick(choice.finding)
}

/** The pick that made a choice. */
export function pickOf(choice: ItemChoice, item: Item): TriagePick {
  if (choice.finding !== 'narrower') return choice.finding
  return item.kind === 'pair' && choice.rulings[0] === item.rulings[0] ? 'left-narrower' : 'right-narrower'
}

/** The choice that a pick makes for an item that it fits. */
export function choiceOf(pick: TriagePick, item: Item, details: { erratum?: string; reason: string }): ItemChoice {
  const { sequence } = item
  if (item.kind === 'ruling') {
    const erratum = needsErratum(pick) ? details.erratum : undefined
    return {
      ruling: item.key,
      base: item.base,
      flags: item.flags,
      sequence,
      finding: pick as Finding,
      erratum,
      reason: details.reason,
    }
  }
  const [left, right] = item.rulings
  const finding = pick.endsWith('narrower') ? 'narrower' : (pick as PairFinding)
  return { rulings: pick === 'right-narrower' ? [right, left] : [left, right], finding, sequence }
}

/** Whether a choice was made on the item as it is now: on this revision, and with each of its flags. */
export function isUpToDate(choice: ItemChoice, item: Item): boolean {
  if (item.kind === 'pair') return (choice.sequence ?? 0) >= item.since
  return 'base' in choice && choice.base === item.base && item.flags.every((flag) => choice.flags.includes(flag))
}
