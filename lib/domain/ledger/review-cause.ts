import type { Locator } from '../locator'
import { describeLocator, describePlace, isPinpointed } from '../locator'
import { t } from '../messages/message'
import type { Standing } from '../register/items'
import type { Verdict } from '../rulings/content'
import { listed } from '../text'

/** How a ruling rests on something. Its locator has what the ruling cites or is about, of the things in question. */
export interface Touch extends Locator {
  /** The names of those terms. */
  names?: string[]
  /** The subject of the erratum's title, if the ruling is about that. */
  subject?: string
  /** Set if it has a passage of the erratum word for word, or else many of its words. */
  wording?: 'repeats' | 'resembles'
  /** For one that is downstream: the rulings that it relies on, down to the one that rests on it directly. */
  via: string[]
}

/** Why a ruling's ground may have moved. `id` names the erratum, the publication, the term or the other ruling. */
export type Cause = { id: string } & (
  | ({ kind: 'erratum'; book: string } & Touch)
  | ({ kind: 'standing'; book: string; standing: Standing } & Locator)
  | { kind: 'term'; name: string }
  | { kind: 'rule'; book: string; printing: string; reworded: string[]; removed: string[] }
  | { kind: 'retired'; state: 'superseded' | 'obsolete' }
  | { kind: 'reworded' }
  | { kind: 'verdict'; from: Verdict | null; to: Verdict | null }
)

/** A flag that an archivist confirmed. It has no free text, since it reaches readers without a vote. */
export interface Confirmation {
  ruling: string
  cause: Cause
}

/** Names a flag among those of its ruling. */
export function causeKey({ kind, id }: Pick<Cause, 'kind' | 'id'>): string {
  return `${kind}:${id}`
}

/** Says how a ruling rests on a part of a book, a term or a subject, and which erratum corrects that, if any. */
export function describeTouch(book: string, touch: Touch, erratum = ''): string {
  const { via, subject, wording } = touch
  const names = touch.names ?? (subject && [subject])
  const chain = via.length > 0 ? via.reduce((first, next) => t('ruleset.reliesOnNext', { first, next })) : ''
  const parts = { isDirect: !chain, chain, hasErratum: erratum !== '', erratum }
  const isCited = isPinpointed(touch) || !(names || wording)
  if (wording && !isCited && !names) return t('ruleset.touchesWording', { ...parts, wording })
  const first = isCited
    ? t('ruleset.touch', { ...parts, place: describePlace(book, touch) })
    : t('ruleset.touchesTerm', { ...parts, names: listed(names || []) })
  if (chain) return first
  const further = [
    isCited && subject && t('ruleset.bothAbout', { subject }),
    wording && t('ruleset.touchesWording', { isDirect: true, chain, hasErratum: false, erratum, wording }),
  ]
  return [first, ...further].filter(Boolean).join(' ')
}

/** Words a cause for readers. */
export function describeCause(cause: Cause): string {
  switch (cause.kind) {
    case 'erratum':
      return describeTouch(cause.book, cause, cause.id)
    case 'standing':
      return t('ruleset.citesLapsed', { place: describePlace(cause.book, cause), standing: cause.standing })
    case 'term':
      return t('ruleset.termReworded', { name: cause.name })
    case 'rule': {
      const { book, printing, reworded, removed } = cause
      const changes = Object.entries({ reworded, removed }).flatMap(([change, rules]) =>
        rules.length > 0 ? t('ruleset.ruleChange', { change, rules: describeLocator({ pages: [], rules }) }) : [],
      )
      return t('ruleset.rulesChanged', { book, printing, changes: listed(changes) })
    }
    case 'retired':
      return t('ruleset.reliesWhichNow', { id: cause.id, state: cause.state })
    case 'reworded':
      return t('ruleset.sameAsReworded', { id: cause.id })
    case 'verdict':
      return t('ruleset.reliesWhoseVerdict', { id: cause.id, from: cause.from ?? 'none', to: cause.to ?? 'none' })
  }
}
