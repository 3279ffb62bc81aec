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
  const cites = `cites ${describePlace(book, pages)}`
  return via.length > 0 ? `It relies on ${via.join(', which relies on ')}, which ${cites}` : `It ${cites}`
}

export function describePlace(book: string, pages: readonly number[]): string {
  return pages.length > 0 ? `${book}, ${describePages(pages)}` : book
}

/** One sentence, fit for readers. */
export function describeCause(cause: Cause): string {
  switch (cause.kind) {
    case 'erratum':
      return `${describeTouch(cause.book, cause)}, where erratum ${cause.id} makes a correction.`
    case 'standing':
      return `It cites ${describePlace(cause.book, cause.pages)}, whose standing is now “${cause.standing}”.`
    case 'retired':
      return `It relies on ${cause.id}, which is now ${cause.state}.`
    case 'verdict': {
      const [from, to] = [cause.from, cause.to].map((verdict) => (verdict ? `“${VERDICT_LABELS[verdict]}”` : 'none'))
      return `It relies on ${cause.id}, whose verdict changed from ${from} to ${to}.`
    }
  }
}
