import type { Ruling, View } from '../ledger/view'
import { decidedOn } from '../ledger/view'
import { describePlace, isPinpointed } from '../locator'
import { t } from '../messages/message'
import { isOfAuthority } from '../precedent/listings'
import { citationsOf } from '../precedent/relations'
import { allKeys } from '../precedent/word-index'
import { findItem } from '../register/lookup'
import { sectionLabel, sectionPath } from '../register/sections'
import { numberInId } from '../rulings/ids'
import { termCalled, termWithId } from '../terms/find-term'
import { termsOf } from '../terms/recognise'
import { keysIn } from '../words/tokenise'
import { dueIn } from './due'
import { AGES, ageOf } from './health'

export const STATES = ['current', 'superseded', 'obsolete'] as const

/** What a ruling can lack. Each is a filter of its own. */
export const LACKS = ['noPage', 'noDate', 'unreviewed'] as const

type Filter = Partial<
  Record<
    'q' | 'status' | 'authority' | 'section' | 'term' | 'age' | 'due' | 'cites' | 'on' | (typeof LACKS)[number],
    string
  >
>

/** The rulings that a filter asks for, in order of id, with a phrase for each of its conditions. */
export function filterRulings(view: View, query: Filter, now: Date): { rulings: Ruling[]; conditions: string[] } {
  const authority = findItem(view.register.authorities, query.authority ?? '')
  const publication = findItem(view.register.publications, query.cites ?? '')
  const status = STATES.find((state) => state === query.status)
  const { register } = view
  const { age = '' } = query
  let rulings = [...view.rulings.values()]
  const conditions: string[] = []
  const narrow = (condition: string, fits: (ruling: Ruling) => unknown): void => {
    conditions.push(condition)
    rulings = rulings.filter(fits)
  }
  if (status) narrow(t('review.status', { status }), ({ content }) => content.status.state === status)
  if (authority) narrow(authority.name, (ruling) => isOfAuthority(view, ruling, authority))
  const section = findItem(register.sections, query.section ?? '')
  const isInSection = (id: string): boolean => sectionPath(register, id).some((part) => part === section)
  if (section) narrow(sectionLabel(register, section.id), ({ content }) => content.sections.some(isInSection))
  const text = query.q?.trim()
  if (text) narrow(t('ruling.matchingWords', { text }), hasWords(view, text))
  const name = query.term?.trim()
  if (name) {
    const term = termCalled(register, name) ?? termWithId(register, name)
    narrow(
      term?.name ?? t('review.noTermCalled', { name }),
      ({ id, content }) => term && termsOf(register, content, id).includes(term),
    )
  }
  const lacks: Record<(typeof LACKS)[number], (ruling: Ruling) => boolean> = {
    noPage: ({ content }) => !citationsOf(view, content).some(isPinpointed),
    noDate: (ruling) => decidedOn(ruling) === null,
    unreviewed: ({ lastReviewed }) => lastReviewed === null,
  }
  for (const lack of LACKS) if (query[lack]) narrow(t(`lack.${lack}`), lacks[lack])
  if (Object.hasOwn(AGES, age)) narrow(t('review.age', { age }), (ruling) => ageOf(ruling, now) === age)
  if (query.due) {
    const due = new Set(dueIn(view, now, query.due))
    narrow(t('review.dueReviewOne'), (ruling) => due.has(ruling))
  }
  if (publication) {
    const pages = query.on ? [Number(query.on)] : []
    narrow(t('review.citing', { place: describePlace(publication.name, { pages }) }), ({ content }) =>
      citationsOf(view, content).some(
        (cited) => cited.publication === publication && pages.every((page) => cited.pages.includes(page)),
      ),
    )
  }
  return { rulings, conditions }
}

/**
 * Gives a test for a ruling that has every word of a text, or whose id or number the text is. It is stricter than a
 * reader's search, since a change can be made to all that it lets through.
 */
function hasWords({ prefix }: View, text: string): (ruling: Ruling) => boolean {
  const id = new RegExp(`^(?:${prefix}-|#)?(\\d+)$`, 'i').exec(text)?.[1]
  if (id) return (ruling) => numberInId(ruling.id) === Number(id)
  const wanted = keysIn(text)
  return ({ content }) => {
    const keys = [...keysIn(content.title ?? ''), ...allKeys(content)]
    return wanted.length > 0 && wanted.every((key) => keys.includes(key))
  }
}
