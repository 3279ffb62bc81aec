import type { Ruling, View } from '../ledger/view'
import { t } from '../messages/message'
import { currentRulings } from '../precedent/listings'
import { isHouseRule } from '../rulings/ids'
import { listed, shorten } from '../text'
import { type Catalogues, systemOf } from './catalogue'
import { checkList } from './check-list'
import { type Relevant, relevantRulings } from './relevance'
import { type Roster, resolveRoster } from './roster'

/** `roster` counts from 0. */
export interface Finding {
  ruling: Ruling
  roster: number
  message: string
}

export interface Briefing {
  rosters: { name: string; armies: string[] }[]
  rulings: Relevant[]
  /** The event's other house rules: they are few, and every player must know them. */
  houseRules: Ruling[]
  violations: Finding[]
  unchecked: Finding[]
  /** How many rulings have list checks. */
  checked: number
  warnings: string[]
}

/** Gives the rulings that bear on a game between these army lists, and the results of the list checks. */
export function brief(view: View, catalogues: Catalogues, rosters: Roster[]): Briefing {
  const armies = rosters.map((roster) => resolveRoster(view, catalogues, roster))
  const rulings = relevantRulings(view, catalogues, armies)
  const checking = currentRulings(view).filter(({ content }) => content.constraints)
  const findings = armies.flatMap((army, roster) =>
    checking.flatMap((ruling) =>
      (ruling.content.constraints ?? [])
        .flatMap((constraint) => checkList(view, army, constraint))
        .map(({ isBreach, message }) => ({ isBreach, finding: { ruling, roster, message } })),
    ),
  )
  const relevant = new Set(rulings.map(({ ruling }) => ruling))
  return {
    rosters: armies.map(({ name, forces }) => ({ name, armies: [...new Set(forces.map((force) => force.name))] })),
    rulings,
    houseRules: currentRulings(view).filter((ruling) => isHouseRule(ruling.id) && !relevant.has(ruling)),
    violations: findings.filter(({ isBreach }) => isBreach).map(({ finding }) => finding),
    unchecked: findings.filter(({ isBreach }) => !isBreach).map(({ finding }) => finding),
    checked: checking.length,
    warnings: systemOf(catalogues.files)
      ? rosters.flatMap((roster, index) => warningsOn(catalogues, roster, armies[index]?.unknown ?? []))
      : [t('briefing.rulesetNoCatalogues')],
  }
}

function warningsOn({ files }: Catalogues, { name, system }: Roster, unknown: string[]): string[] {
  if (system.id && !files.some((file) => file.system.id === system.id))
    return [t('briefing.madeNotRulesets', { name, game: system.name || t('briefing.anotherGame') })]
  if (unknown.length === 0) return []
  return [t('briefing.cataloguesHereLack', { name, unknown: shorten(listed(unknown), 300) })]
}

/** Sums up the list checks. `checked` counts rulings, and the other two count findings. */
export function describeChecks(checked: number, violations: number, unchecked: number): string {
  return checked > 0 ? t('briefing.checked', { checked, violations, unchecked }) : t('briefing.notChecked')
}
