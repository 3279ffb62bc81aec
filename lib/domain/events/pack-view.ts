import { describeDate } from '../dates/describe-date'
import type { Pack } from '../ledger/pack'
import type { Ruling, View } from '../ledger/view'
import { t } from '../messages/message'
import { findItem, findItems } from '../register/lookup'
import { EMPTY_TEXT, paragraphs } from '../richtext/nodes'
import { blankWording, CURRENT } from '../rulings/content'
import { houseRuleId } from '../rulings/ids'

/** The id of the house rules' authority and of their section. No name gives an id with an underscore. */
export const HOUSE = 'house_rules'

/**
 * A release as it applies at an event: the pack's authorities alone, in its order, below the house rules. Those become
 * rulings that supersede what they override, so every page and the search treat them as they do any other.
 */
export function applyPack(release: View, pack: Pack): View {
  const { register } = release
  const house = { id: HOUSE, name: t('events.houseRules'), position: 0, mergedInto: null, introduction: EMPTY_TEXT }
  const applying = findItems(register.authorities, pack.authorities)
  const authorities = new Map(
    [...register.authorities].filter(([id]) => applying.some((item) => item === findItem(register.authorities, id))),
  )
  for (const [index, authority] of applying.entries())
    authorities.set(authority.id, { ...authority, position: index + 1 })
  if (pack.houseRules.length > 0) authorities.set(HOUSE, { ...house, aliases: [], credit: pack.name, licence: '' })

  const rulings = new Map([...release.rulings].filter(([, { content }]) => authorities.has(content.authority)))
  for (const [place, { number, overrides, question, verdict, text }] of pack.houseRules.entries()) {
    const id = houseRuleId(release, number)
    const overridden = rulings.get(overrides ?? '')
    const { sections = [], terms = [], question: asked = null } = overridden?.content ?? {}
    const content = {
      ...blankWording(HOUSE),
      question: question || asked,
      verdict,
      answer: paragraphs(text.split('\n')),
      sections: [HOUSE, ...sections],
      terms,
      status: CURRENT,
    }
    rulings.set(id, { ...unrecorded(pack), id, content, places: { ...overridden?.places, [HOUSE]: place } })
    if (!overridden) continue
    const status = { state: 'superseded', by: { kind: 'ruling', id, effect: 'reverses' } } as const
    rulings.set(overridden.id, { ...overridden, content: { ...overridden.content, status }, underReview: [] })
  }
  const sections = new Map(register.sections)
  if (pack.houseRules.length > 0) sections.set(HOUSE, { ...house, parent: null })
  return { ...release, rulings, register: { ...register, authorities, sections } }
}

/** A house rule has no history of its own. Its revision is the ledger entry that last saved its pack. */
function unrecorded({ sequence, recordedAt }: Pack): Omit<Ruling, 'id' | 'content' | 'places'> {
  return {
    revision: sequence,
    firstRecordedAt: recordedAt,
    recordedAt,
    adopted: false,
    lastReviewed: null,
    affirmed: null,
    statusChanged: null,
    verdictChanged: null,
    reliesSince: {},
    underReview: [],
    revisedIn: 0,
    entries: [],
  }
}

/** Says when a pack last changed, so that a referee can check a printed copy. */
export function lastChanged({ recordedAt }: Pack): string {
  return t('events.packLastChanged', { date: describeDate(recordedAt), time: recordedAt.slice(11, 16) })
}
