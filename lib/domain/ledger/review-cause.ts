import type { Locator } from '../locator'
import { describeLocator, describePlace, isPinpointed } from '../locator'
import { inQuotes, t } from '../messages/message'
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
  | {
      kind: 'retired'
      state: 'superseded' | 'obsolete' /** It is linked as the same, and does not rely on it. */
      isSame?: true
    }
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

/** Says in one sentence how a ruling rests on a part of a book, a term or a subject, and which erratum corrects that, if any. */
export function describeTouch(book: string, touch: Touch, erratum = ''): string {
  const { via, subject, wording } = touch
  const names = touch.names ?? (subject && [subjectInWords(subject)])
  const chain = via.length > 0 ? via.reduce((first, next) => t('ruleset.reliesOnNext', { first, next })) : ''
  const parts = { isDirect: !chain, chain, hasErratum: erratum !== '', erratum }
  if (names && !isPinpointed(touch)) return t('ruleset.touchesTerm', { ...parts, names: listed(names) })
  if (wording && !isPinpointed(touch)) return t('ruleset.touchesWording', { ...parts, wording })
  return t('ruleset.touch', { ...parts, place: describePlace(book, touch) })
}

/** What else a ruling shares with an erratum, besides what `describeTouch` says. A sentence each. */
export function furtherSigns(touch: Touch): string[] {
  const { via, names, subject, wording } = touch
  if (via.length > 0) return []
  const isCited = isPinpointed(touch)
  return [
    ...(subject && isCited ? [t('ruleset.bothAbout', { subject: subjectInWords(subject) })] : []),
    ...(wording && (isCited || subject || names) ? [t('ruleset.alsoWording', { wording })] : []),
  ]
}

/** Words a cause for an archivist, with each sign that the flag matters. */
export function describeCauseInFull(cause: Cause): string {
  return [describeCause(cause), ...(cause.kind === 'erratum' ? furtherSigns(cause) : [])].join(' ')
}

/** Words a cause as one sentence for readers. */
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
      return t('ruleset.reliesWhichNow', { id: cause.id, state: cause.state, isSame: cause.isSame ?? false })
    case 'reworded':
      return t('ruleset.sameAsReworded', { id: cause.id })
    case 'verdict':
      return t('ruleset.reliesWhoseVerdict', { id: cause.id, from: cause.from ?? 'none', to: cause.to ?? 'none' })
  }
}

/** A cause stores a quoted subject with English quotation marks, so that it is the same for every reader. */
export function subjectInWords(subject: string): string {
  return subject.replace(/^“(.*)”$/s, (_, name: string) => inQuotes(name))
}
