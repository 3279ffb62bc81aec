import { t } from '../messages/message'
import { describePages } from '../pages'
import type { Standing } from '../register/items'
import type { Verdict } from '../rulings/content'
import { VERDICT_LABELS } from '../rulings/labels'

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

export function describeTouch(book: string, { pages, via }: Touch): string {
  const cites = t('ruleset.cites', { place: describePlace(book, pages) })
  return via.length > 0
    ? t('ruleset.reliesWhich', { via: via.join(t('ruleset.whichReliesOn')), cites })
    : t('ruleset.it', { cites })
}

export function describePlace(book: string, pages: readonly number[]): string {
  return pages.length > 0 ? `${book}, ${describePages(pages)}` : book
}

/** One sentence, fit for readers. */
export function describeCause(cause: Cause): string {
  switch (cause.kind) {
    case 'erratum':
      return t('ruleset.whereErratumMakes', { touch: describeTouch(cause.book, cause), id: cause.id })
    case 'standing':
      return t('ruleset.citesWhoseStanding', {
        place: describePlace(cause.book, cause.pages),
        standing: cause.standing,
      })
    case 'retired':
      return t('ruleset.reliesWhichNow', { id: cause.id, state: cause.state })
    case 'verdict': {
      const [from, to] = [cause.from, cause.to].map((verdict) => (verdict ? `“${VERDICT_LABELS[verdict]}”` : 'none'))
      return t('ruleset.reliesWhoseVerdict', { id: cause.id, from, to })
    }
  }
}
