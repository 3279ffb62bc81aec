import { perView, type Ruling, type View } from '../ledger/view'
import { mapParagraphs } from '../richtext/map'
import { mentionsIn } from '../richtext/node-rules'
import type { Inline, RichText } from '../richtext/nodes'
import { inlineText, toPlainText } from '../richtext/plain-text'
import { authorityOf, isOfAuthority, listFaq } from './listings'

const ENTRY = String.raw`(?:Q\s?&\s?As?|questions?|answers?|rulings?|entry|entries|Fragen?|Antwort(?:en)?)`
const ADJECTIVE = 'above|previous|preceding|prior|following|next|obigen?|vorigen?|vorherigen?|nächsten?|folgenden?'
/** "previous two questions", but not "next question:", which starts an entry. */
const ADJECTIVE_FIRST = String.raw`(?:${ADJECTIVE}) (?:two |three )?${ENTRY}(?!\p{L}|\s?:)`
/** "Q&A (on chariots) above". */
const ENTRY_FIRST = String.raw`${ENTRY} (?:\([^()]{1,40}\) )?(?:above|below|oben|unten)\b`
const PHRASE = new RegExp(String.raw`\b(?:${ADJECTIVE_FIRST}|${ENTRY_FIRST})`, 'iu')
const POINTS_DOWN = /following|next|below|nächst|folgend|unten/i

/** How many neighbours are offered, and how many listings are searched for them. */
const MAX_CANDIDATES = 8
const MAX_SCAN = 500

/** Words such as "the Q&A above", which lose their meaning once rulings are searched and filtered. */
export interface CrossReference {
  words: string
  direction: 'above' | 'below'
}

export function findCrossReference(answer: RichText): CrossReference | null {
  const words = PHRASE.exec(toPlainText(answer))?.[0]
  if (!words || mentionsIn(answer).length > 0) return null
  return { words, direction: POINTS_DOWN.test(words) ? 'below' : 'above' }
}

export interface MentionOffer extends CrossReference {
  ruling: Ruling
  /** Its neighbours of the same authority in that direction, nearest first. */
  candidates: Ruling[]
}

export const mentionOffers = perView((view: View): MentionOffer[] => {
  const listings = listFaq(view, {})
  const offers = new Map<Ruling, MentionOffer>()
  for (const [index, { ruling }] of listings.entries()) {
    const reference = offers.has(ruling) ? null : findCrossReference(ruling.content.answer)
    if (!reference) continue
    const side = reference.direction === 'above' ? listings.slice(0, index).reverse() : listings.slice(index + 1)
    const authority = authorityOf(view, ruling)
    const near = side
      .slice(0, MAX_SCAN)
      .map((listing) => listing.ruling)
      .filter((other) => other !== ruling && isOfAuthority(view, other, authority))
    const candidates = [...new Set(near)].slice(0, MAX_CANDIDATES)
    if (candidates.length > 0) offers.set(ruling, { ...reference, ruling, candidates })
  }
  return [...offers.values()]
})

/** Puts a mention after the answer's first cross-reference: "the Q&A above (RULE-41)". */
export function withMention(answer: RichText, id: string): RichText {
  let isDone = false
  return mapParagraphs(answer, (inlines) => {
    const match = isDone ? null : PHRASE.exec(inlines.map(inlineText).join(''))
    if (!match) return inlines
    isDone = true
    let left = match.index + match[0].length
    return inlines.flatMap((inline): Inline[] => {
      const cut = left
      left -= inlineText(inline).length
      if (inline.type !== 'text' || cut <= 0 || left > 0) return [inline]
      return [
        { ...inline, text: inline.text.slice(0, cut) },
        { type: 'text', text: ' (' },
        { type: 'mention', attrs: { id } },
        { type: 'text', text: ')' },
        { ...inline, text: inline.text.slice(cut) },
      ]
    })
  })
}
