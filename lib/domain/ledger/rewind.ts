import type { Register, RegisterKind } from '../register/items'
import { applyToRuleset } from './apply-entries'
import { touchesErrata } from './erratum'
import { RulingMap } from './ruling-map'
import { type AppliedEntry, emptyView, type View } from './view'

/**
 * Gives the ruleset as it stood at an earlier sequence. Whatever has been redacted since is redacted in it. The rulings
 * and the parts of the register that have not changed since are the same objects as in `latest`.
 */
export function rewind(latest: View, sequence: number): View {
  if (sequence === latest.sequence) return latest
  const { masks, maskedAt, excerpts, filings, isPrivate, ruleTexts } = latest
  const start = { ...emptyView(latest), masks, maskedAt, isPrivate }
  // Before its founding a ruleset has nothing, but its pages still need a title.
  if (sequence === 0) return { ...start, settings: latest.settings }

  const ledger = latest.ledger.slice(0, sequence)
  const later = latest.ledger.slice(sequence)
  const then = applyToRuleset({ ...start, excerpts, filings, ledger }, ledger)
  return {
    ...then,
    isPrivate,
    ruleTexts,
    numberings: later.some(({ statement }) => statement.numbering) ? then.numberings : latest.numberings,
    register: sharing(then.register, latest.register, later),
    errata: later.some(touchesErrata) ? then.errata : latest.errata,
    builder: later.some(({ statement }) => statement.builder) ? then.builder : latest.builder,
    rulings: rulingsBefore(latest, later),
  }
}

function sharing(then: Register, now: Register, later: AppliedEntry[]): Register {
  const edited = new Set(later.flatMap(({ statement }) => Object.keys(statement.register ?? {}) as RegisterKind[]))
  return edited.size === 0 ? now : { ...now, ...Object.fromEntries([...edited].map((kind) => [kind, then[kind]])) }
}

function rulingsBefore(latest: View, later: AppliedEntry[]): RulingMap {
  const rulings = RulingMap.copyOf(latest.rulings)
  for (const { replaced, revisions } of later.toReversed()) {
    for (const ruling of replaced.toReversed()) rulings.put(ruling)
    rulings.dropLast(revisions.filter(({ number }) => number === 1).length)
  }
  return rulings
}

/** The entry with this sequence, if the view has reached it. */
export function entryAt({ ledger }: View, sequence: number): AppliedEntry | undefined {
  return ledger[sequence - 1]
}
