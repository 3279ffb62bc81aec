import type { Ruling, View } from '../ledger/view'
import { t } from '../messages/message'
import { findItem } from '../register/lookup'
import { type Content, type Link, OTHER_EDITION } from '../rulings/content'
import { BACKLINK_LABELS, LINK_LABELS } from '../rulings/labels'
import { backlinksTo } from './relations'

/** A ruling that another is linked with, in either direction. */
export interface Neighbour {
  type: Exclude<Link['type'], typeof OTHER_EDITION> | 'supersedes'
  /** Whether the link points away from the ruling at hand. A conflict always counts as doing so. */
  isOutward: boolean
  label: string
  ruling: Ruling
}

const ORDER: Neighbour['type'][] = ['conflicts-with', 'relies-on', 'clarifies', 'distinguishes', 'supersedes']

/** Within the ruleset: conflicts first, then what it relies on, what relies on it, and the rest. */
export function neighboursOf(view: View, id: string, { links }: Content): Neighbour[] {
  // An event pack lacks the rulings of the authorities that do not apply there.
  const outward = links.flatMap(({ type, ruling: other }): Neighbour[] => {
    const ruling = view.rulings.get(other)
    return type === OTHER_EDITION || !ruling ? [] : [{ type, isOutward: true, label: LINK_LABELS[type], ruling }]
  })
  const inward = backlinksTo(view, id).flatMap(({ type, from: ruling }): Neighbour[] => {
    if (type === 'superseded-by')
      return [{ type: 'supersedes', isOutward: true, label: LINK_LABELS.supersedes, ruling }]
    return type === OTHER_EDITION
      ? []
      : [{ type, isOutward: type === 'conflicts-with', label: BACKLINK_LABELS[type], ruling }]
  })
  const distinct = new Map([...outward, ...inward].map((own) => [`${own.label} ${own.ruling.id}`, own]))
  return [...distinct.values()].sort(
    (a, b) => ORDER.indexOf(a.type) - ORDER.indexOf(b.type) || Number(b.isOutward) - Number(a.isOutward),
  )
}

type Party = Pick<Ruling, 'id' | 'content'>

/** Which of two conflicting rulings applies, and a sentence that says why. */
export function precedence(view: View, ...parties: [Party, Party]): { prevails: string | null; why: string } {
  const current = parties.filter(({ content }) => content.status.state === 'current')
  if (current.length === 0) return { prevails: null, why: t('ruling.neitherCurrentAny') }
  const retired = parties.find((party) => !current.includes(party))
  const [first, second] = current
    .map(({ id, content }) => ({ id, authority: findItem(view.register.authorities, content.authority) }))
    .sort((a, b) => (a.authority?.position ?? 0) - (b.authority?.position ?? 0))
  if (retired)
    return {
      prevails: first?.id ?? null,
      why: t('ruling.appliesIs', { id: first?.id, id2: retired.id, state: retired.content.status.state }),
    }
  return first?.authority === second?.authority
    ? { prevails: null, why: t('ruling.neitherPrevailsBoth', { name: first?.authority?.name }) }
    : {
        prevails: first?.id ?? null,
        why: t('ruling.prevailsRanksAbove', {
          id: first?.id,
          name: first?.authority?.name,
          name2: second?.authority?.name,
        }),
      }
}
