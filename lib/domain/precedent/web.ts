import { isCurrent } from '../ledger/ruling'
import type { Ruling, View } from '../ledger/view'
import { t } from '../messages/message'
import { type Content, type Link, OTHER_EDITION } from '../rulings/content'
import { BACKLINK_LABELS, LINK_LABELS } from '../rulings/labels'
import { authorityOf } from './listings'
import { backlinksTo } from './relations'

/** A ruling that another is linked with, in either direction. */
export interface Neighbour {
  type: Exclude<Link['type'], typeof OTHER_EDITION> | 'supersedes'
  /** Whether the link points away from the ruling at hand. A conflict or a sameness always counts as doing so. */
  isOutward: boolean
  label: string
  ruling: Ruling
}

const ORDER: Neighbour['type'][] = [
  'conflicts-with',
  'same-as',
  'relies-on',
  'clarifies',
  'distinguishes',
  'supersedes',
]

/** Gives a ruling's links within its ruleset: conflicts first, then what it relies on, what relies on it, and the rest. */
export function neighboursOf(view: View, id: string, { links }: Content): Neighbour[] {
  // An event pack lacks the rulings of the authorities that do not apply there.
  const outward = links.flatMap(({ type, ruling: other }): Neighbour[] => {
    const ruling = view.rulings.get(other)
    return type === OTHER_EDITION || !ruling ? [] : [{ type, isOutward: true, label: LINK_LABELS[type], ruling }]
  })
  const inward = backlinksTo(view, id).flatMap(({ type, from: ruling }): Neighbour[] => {
    if (type === OTHER_EDITION) return []
    if (type !== 'superseded-by')
      return [
        { type, isOutward: type === 'conflicts-with' || type === 'same-as', label: BACKLINK_LABELS[type], ruling },
      ]
    return [{ type: 'supersedes', isOutward: true, label: LINK_LABELS.supersedes, ruling }]
  })
  const keyOf = ({ type, isOutward, ruling }: Neighbour): string => `${type} ${isOutward} ${ruling.id}`
  const distinct = new Map([...outward, ...inward].map((link) => [keyOf(link), link]))
  return [...distinct.values()].sort(
    (a, b) => ORDER.indexOf(a.type) - ORDER.indexOf(b.type) || Number(b.isOutward) - Number(a.isOutward),
  )
}

type Party = Pick<Ruling, 'id' | 'content'>

/** Which of two conflicting rulings applies, and a sentence that says why. */
export function precedence(view: View, ...parties: [Party, Party]): { prevails: string | null; why: string } {
  const [first, second] = parties
    .filter(isCurrent)
    .map((party) => ({ id: party.id, authority: authorityOf(view, party) }))
    .sort((a, b) => (a.authority?.position ?? 0) - (b.authority?.position ?? 0))
  if (!first) return { prevails: null, why: t('ruling.neitherCurrentAny') }
  const { id, authority } = first
  const retired = parties.find((party) => !isCurrent(party))
  if (retired)
    return {
      prevails: id,
      why: t('ruling.otherRetired', { id, other: retired.id, state: retired.content.status.state }),
    }
  if (authority === second?.authority)
    return { prevails: null, why: t('ruling.neitherPrevailsBoth', { name: authority?.name }) }
  return { prevails: id, why: t('ruling.ranksAbove', { id, higher: authority?.name, lower: second?.authority?.name }) }
}

/** The ruling of a higher authority that a current one is linked as conflicting with, if there is one. */
export function overruledBy(view: View, ruling: Ruling): Ruling | undefined {
  return neighboursOf(view, ruling.id, ruling.content).find(
    (link) =>
      link.type === 'conflicts-with' &&
      isCurrent(ruling) &&
      precedence(view, ruling, link.ruling).prevails === link.ruling.id,
  )?.ruling
}
