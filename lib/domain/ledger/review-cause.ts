import { t } from '../messages/message'
import { describePages } from '../pages'
import type { Standing } from '../register/items'
import type { Verdict } from '../rulings/content'

/** How a ruling rests on pages of a publication. */
export interface Touch {
  /** The pages that it cites there, of those in question. */
  pages: number[]
  /** For one that is downstream: the rulings that it relies on, down to the one that cites the pages. */
  via: string[]
}

/** Why a ruling's ground may have moved. `id` names the erratum, the publication or the other ruling. */
export type Cause = { id: string } & (
  | ({ kind: 'erratum'; book: string } & Touch)
  | { kind: 'standing'; book: string; pages: number[]; standing: Standing }
  | { kind: 'retired'; state: 'superseded' | 'obsolete' }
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

/** Says in one sentence how a ruling rests on pages of a book, and which erratum corrects them, if one is given. */
export function describeTouch(book: string, { pages, via }: Touch, erratum = ''): string {
  const chain = via.length > 0 ? via.reduce((first, next) => t('ruleset.reliesOnNext', { first, next })) : ''
  const place = describePlace(book, pages)
  return t('ruleset.touch', { isDirect: !chain, chain, place, hasErratum: erratum !== '', erratum })
}

export function describePlace(book: string, pages: readonly number[]): string {
  return pages.length > 0 ? `${book}, ${describePages(pages)}` : book
}

/** Words a cause as one sentence for readers. */
export function describeCause(cause: Cause): string {
  switch (cause.kind) {
    case 'erratum':
      return describeTouch(cause.book, cause, cause.id)
    case 'standing':
      return t('ruleset.citesLapsed', { place: describePlace(cause.book, cause.pages), standing: cause.standing })
    case 'retired':
      return t('ruleset.reliesWhichNow', { id: cause.id, state: cause.state })
    case 'verdict':
      return t('ruleset.reliesWhoseVerdict', { id: cause.id, from: cause.from ?? 'none', to: cause.to ?? 'none' })
  }
}
