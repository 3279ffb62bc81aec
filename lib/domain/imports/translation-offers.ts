import { isEqual } from '../canonical-json'
import type { Change } from '../council/change'
import { isTranslation, translationChange, translationFaults } from '../council/translation'
import { indexBy } from '../index-by'
import type { Translation } from '../ledger/translation'
import type { Original } from '../ledger/translations'
import {
  isOutdated,
  languageOfOriginal,
  revisionOfOriginal,
  translationHistory,
  translationOf,
  wordsAtRevision,
  wordsOfOriginal,
} from '../ledger/translations'
import type { View } from '../ledger/view'
import type { Message } from '../messages/message'
import { msg, sentences } from '../messages/message'
import { untranslatedWarnings } from '../rulings/language-of-words'
import type { Translatable } from '../rulings/translatable'
import { haveSameWords, plainWordsOf } from '../rulings/translatable'
import { translationWarnings } from '../rulings/translation-warnings'
import type { Skipped, Warning } from './entry'

/** A translation that a file has. */
export interface Offer {
  line: number
  original: Original
  language: string
  words: Translatable
  matchedBy: 'id' | 'words' | 'order'
  /** The file shows that it is of today's original. Without that, words that are published already stay as outdated as they are. */
  confirms?: boolean
}

export interface OfferResult extends Offer {
  outcome: 'created' | 'amended' | 'unchanged' | 'proposed'
}

/**
 * Works out what each offer would change. One that could not be published is skipped, with its cause. So is a
 * translation that was since replaced or taken away, unless `takesStale`.
 */
export function weighOffers(
  view: View,
  offers: Offer[],
  { proposed, takesStale }: { proposed: Change[]; takesStale: boolean },
): { results: OfferResult[]; changes: Change[]; skipped: Skipped[]; warnings: Warning[] } {
  const weighed: ReturnType<typeof weighOffers> = { results: [], changes: [], skipped: [], warnings: [] }
  const waiting = indexBy(proposed.filter(isTranslation), ({ id, language }) => [`${id} ${language}`])
  for (const offer of offers) {
    const { line, original, language, words } = offer
    const { id } = original
    const published = translationOf(view, original, language)
    const isSame = published && haveSameWords(published.words, words)
    const change = translationChange(view, { key: `t-${id}-${language}`, id, language, words })
    if (isSame && !(offer.confirms && isOutdated(original, published)))
      weighed.results.push({ ...offer, outcome: 'unchanged' })
    else if (waiting.get(`${id} ${language}`)?.some((other) => isEqual(other, { ...change, key: other.key })))
      weighed.results.push({ ...offer, outcome: 'proposed' })
    else if (!isSame && !takesStale && wasPublished(view, offer)) {
      const reason = msg('translation.isOlder', { id })
      weighed.skipped.push({ line, reason, text: plainWordsOf(words) })
      weighed.warnings.push({ line, message: reason })
    } else {
      const [fault] = translationFaults(view, change)
      const doubts = fault
        ? [fault.message]
        : [
            ...doubtsOnAge(view, offer, published),
            ...untranslatedWarnings(words, { from: languageOfOriginal(view, original), into: language }),
            ...translationWarnings(change.original, words),
          ]
      weighed.warnings.push(
        ...doubts.map((message) => ({ line, message: sentences(msg('translation.inTranslationOf', { id }), message) })),
      )
      if (fault) weighed.skipped.push({ line, reason: fault.message, text: plainWordsOf(words) })
      else {
        weighed.changes.push(change)
        weighed.results.push({ ...offer, outcome: published ? 'amended' : 'created' })
      }
    }
  }
  return weighed
}

function wasPublished(view: View, { original, language, words }: Offer): boolean {
  const earlier = translationHistory(view).get(original.id) ?? []
  return earlier.some(
    (step) => step.language === language && step.words && haveSameWords({ ...step.words, title: words.title }, words),
  )
}

/**
 * Says where an offer may be older than what the ruleset has. A translator's file has only what was missing or outdated,
 * so an up-to-date translation came after its export. Any other file does not say which wording it translates.
 */
function doubtsOnAge(view: View, { original, confirms }: Offer, published: Translation | undefined): Message[] {
  if (!published) {
    const earlier = Array.from({ length: revisionOfOriginal(original) - 1 }, (_, at) =>
      wordsAtRevision(view, original, at + 1),
    )
    const wasReworded = earlier.some((words) => words && !haveSameWords(words, wordsOfOriginal(original)))
    return wasReworded && !confirms ? [msg('translation.mayBeOfEarlier')] : []
  }
  if (isOutdated(original, published)) return confirms ? [] : [msg('translation.mayStillLag')]
  return confirms ? [msg('translation.replacesNewer')] : []
}
