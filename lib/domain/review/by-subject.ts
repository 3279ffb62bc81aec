import type { Touch } from '../ledger/review-cause'
import type { Ruling } from '../ledger/ruling'
import type { View } from '../ledger/view'
import { likenessToErratum, repeatsErratum, vectorOfErratum } from '../precedent/shared-wording'
import { rulingsByKey, rulingsSharingWords } from '../precedent/word-index'
import type { ErratumContent } from '../rulings/erratum'
import type { Titled } from '../terms/erratum-subject'
import { isAboutSubject, nameOfSubject, rulingsOnSubject, subjectOfErratum, whereNamed } from '../terms/erratum-subject'

/** What an erratum says, as far as it is written yet. */
export type ErratumWords = Titled & Partial<Pick<ErratumContent, 'text' | 'oldText'>>

/** How many of the rulings with its rarer words are read against an erratum. */
const CANDIDATES = 15

/**
 * How alike their words must be for a flag: with no other sign, where the ruling names the subject, and where it has a
 * passage word for word, which may be a stock phrase. They were chosen by reading the matches in one club's archive.
 */
const MIN_LIKENESS = { alone: 0.45, named: 0.38, repeated: 0.3 }

export interface BySubject {
  /** The rulings that its subject or its wording touches, wherever they say it stands. */
  touched: Map<Ruling, Pick<Touch, 'subject' | 'wording'>>
  /** The others that name its subject. */
  naming: Ruling[]
  subject: string
}

/** Finds the current rulings that an erratum concerns by what the two say. `citing` are those that cite its place. */
export function touchedBySubject(view: View, erratum: ErratumWords, citing: Ruling[]): BySubject {
  const subject = subjectOfErratum(view.register, erratum)
  const { asking, isNarrow } = subject ? rulingsOnSubject(view, subject) : { asking: [], isNarrow: false }
  const alike = rulingsSharingWords(view, vectorOfErratum(view)(erratum), CANDIDATES)
  const mentioning = subject && isNarrow ? (rulingsByKey(view).get(subject.keys.at(-1) ?? '') ?? []) : []
  const touched: BySubject['touched'] = new Map()
  for (const ruling of new Set([...(isNarrow ? asking : []), ...alike, ...citing])) {
    const { id, content } = ruling
    const named = subject && whereNamed(view, subject, content, id)
    const likeness = likenessToErratum(view, content, erratum)
    const repeats = likeness >= MIN_LIKENESS.repeated && repeatsErratum(content, erratum)
    const resembles = likeness >= (named ? MIN_LIKENESS.named : MIN_LIKENESS.alone)
    const isOnSubject = named && (repeats || resembles || isAboutSubject(named, isNarrow, citing.includes(ruling)))
    if (!isOnSubject && !repeats && !resembles) continue
    touched.set(ruling, {
      ...(isOnSubject && { subject: nameOfSubject(subject) }),
      ...((repeats || resembles) && { wording: repeats ? 'repeats' : 'resembles' }),
    })
  }
  const isNaming = ({ id, content }: Ruling): boolean =>
    subject !== null && whereNamed(view, subject, content, id) !== null
  const naming = [...new Set([...asking, ...mentioning.filter(isNaming)])].filter((ruling) => !touched.has(ruling))
  return { touched, naming, subject: subject ? nameOfSubject(subject) : '' }
}
