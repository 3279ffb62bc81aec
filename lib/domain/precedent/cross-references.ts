import { perView, type Ruling, type View } from '../ledger/view'
import { findItem } from '../register/lookup'
import { mapParagraphs } from '../richtext/map'
import { mentionsIn } from '../richtext/node-rules'
import type { Inline, RichText } from '../richtext/nodes'
import { inlineText, toPlainText } from '../richtext/plain-text'
import { isOfAuthority, listFaq } from './listings'

const ENTRY = String.raw`(?:Q\s?&\s?As?|questions?|answers?|rulings?|entry|entries|Fragen?|Antwort(?:en)?)`
const PHRASE = new RegExp(
  String.raw`\b(?:(?:above|previous|preceding|prior|following|next|obigen?|vorigen?|vorherigen?|nächsten?|folgenden?) (?:two |three )?${ENTRY}(?!\p{L}|\s?:)|${ENTRY} (?:\([^()]{1,40}\) )?(?:above|below|oben|unten)\b)`,
  'iu',
)
/** How many neighbours are offered. */
const REACH = 8

/** Words such as "the Q&A above", which lose their meaning once rulings are searched and filtered. */
export interface CrossReference {
  words: string
  direction: 'above' | 'below'
}

export function findCrossReference(answer: RichText): CrossReference | null {
  const words = mentionsIn(answer).length > 0 ? undefined : PHRASE.exec(toPlainText(answer))?.[0]
  return words
    ? { words, direction: /following|next|below|nächst|folgend|unten/i.test(words) ? 'below' : 'above' }
    : null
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
    const authority = findItem(view.register.authorities, ruling.content.authority)
    const near = side
      .slice(0, 500)
      .map((listing) => listing.ruling)
      .filter((other) => other !== ruling && isOfAuthority(view, other, authority))
    if (near.length > 0) offers.set(ruling, { ...reference, ruling, candidates: [...new Set(near)].slice(0, REACH) })
  }
  return [...offers.values()]
})

/** "…the Q&A above (RULE-41)…" */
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
      const [before, after] = [
        { ...inline, text: inline.text.slice(0, cut) },
        { ...inline, text: inline.text.slice(cut) },
      ]
      return [
        before,
        { type: 'text', text: ' (' },
        { type: 'mention', attrs: { id } },
        { type: 'text', text: ')' },
        after,
      ]
    })
  })
}
