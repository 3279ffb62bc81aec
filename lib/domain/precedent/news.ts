import { indexBy } from '../index-by'
import { type Erratum, perView, type Ruling, type View } from '../ledger/view'
import type { Authority } from '../register/items'
import { isOfAuthority } from './listings'

/** A change that a returning reader would want to know of. `at` is when the ledger recorded it. */
export type News = { at: string } & (
  | { kind: 'new' | 'changed' | 'superseded' | 'obsolete'; subject: Ruling }
  | { kind: 'erratum'; subject: Erratum }
  | { kind: 'adopted'; rulings: number; errata: number }
)

/** More rulings and errata than this, adopted on one day, are an old archive coming in and not news one by one. */
const MAX_ADOPTED_ALONE = 3

const allChanges = perView((view): Exclude<News, { kind: 'adopted' }>[] => {
  const ofRulings = [...view.rulings.values()].map((subject) => {
    const { state } = subject.content.status
    const changes = [subject.reworded, subject.statusChanged].flatMap((moment) => moment?.recordedAt ?? [])
    const at = changes.sort().at(-1) ?? subject.firstRecordedAt
    const kind = at === subject.firstRecordedAt ? 'new' : 'changed'
    return { kind: state === 'current' ? kind : state, subject, at } as const
  })
  const ofErrata = [...view.errata.values()].map((subject) => ({
    kind: 'erratum' as const,
    subject,
    at: subject.recorded.recordedAt,
  }))
  return [...ofErrata, ...ofRulings].reverse().sort((a, b) => Number(b.at > a.at) - Number(b.at < a.at))
})

/** Gives the latest changes to what the rulings and errata say, newest first. Filing or a new source is none. */
export function latestChanges(view: View, authority: Authority | undefined, count: number): News[] {
  const changes = allChanges(view).filter((change) =>
    change.kind === 'erratum' ? !authority : isOfAuthority(view, change.subject, authority),
  )
  const dayIfAdopted = ({ kind, subject, at }: (typeof changes)[number]): string | null =>
    subject.adopted && (kind === 'new' || kind === 'erratum') ? at.slice(0, 10) : null
  const adoptedByDay = indexBy(changes, (change) => [dayIfAdopted(change)])
  const news: News[] = []
  for (const change of changes) {
    const together = adoptedByDay.get(dayIfAdopted(change) ?? '') ?? []
    if (together.length <= MAX_ADOPTED_ALONE) news.push(change)
    else if (change === together[0]) {
      const errata = together.filter(({ kind }) => kind === 'erratum').length
      news.push({ kind: 'adopted', at: change.at, rulings: together.length - errata, errata })
    }
    if (news.length === count) break
  }
  return news
}
