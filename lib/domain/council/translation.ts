// The change that translates a ruling or an erratum. It holds the words that it translates and those that it replaces, so
// that its diff stays the same whatever is published later. It makes no revision, so it cannot touch the original.

import { isEqual } from '../canonical-json'
import {
  isOutdated,
  languageOfOriginal,
  originalIn,
  revisionOfOriginal,
  wordsAtRevision,
  wordsOfOriginal,
} from '../ledger/translations'
import type { View } from '../ledger/view'
import type { Message } from '../messages/message'
import { msg } from '../messages/message'
import type { Problem } from '../refusal'
import { Refusal } from '../refusal'
import { mentionsIn } from '../richtext/node-rules'
import { isEmpty } from '../richtext/nodes'
import { isErratumId } from '../rulings/ids'
import type { Translatable } from '../rulings/translatable'
import { haveSameWords } from '../rulings/translatable'
import type { Change, ChangeOf } from './change'

type Translate = ChangeOf<'translate'>

/** What a translator had before them. Left out, each is the latest. */
interface Seen {
  /** Of the original. */
  revision?: number
  /** The sequence of the published translation, or 0 if there was none. */
  replaces?: number
}

/** Gives the change that makes `words` the translation, or with null takes the translation away. */
export function translationChange(
  view: View,
  given: { key: string; id: string; language: string; words: Translatable | null } & Seen,
): Translate {
  const { key, language, words } = given
  const subject = originalIn(view, given.id)
  const { id } = subject
  const { revision = revisionOfOriginal(subject), replaces = subject.translations?.[language]?.sequence ?? 0 } = given
  const original = wordsAtRevision(view, subject, revision)
  if (!original) throw new Refusal('not-found', msg('council.hasNoRevision', { id, base: revision }))
  const replaced = view.ledger[replaces - 1]?.statement.translations?.find(
    (one) => one.id === id && one.language === language,
  )
  return { kind: 'translate', key, id, language, original, before: replaced?.words ?? null, words }
}

/** Everything that stops a translation from being published on the view as it stands. */
export function translationFaults(view: View, { id, language, original, before, words }: Translate): Problem[] {
  const subject = originalIn(view, id)
  const published = subject.translations?.[language]
  const isErratum = isErratumId(id)
  const faults = (field: string, message: Message): Problem[] => [{ field, message }]
  if (!isEqual(before, published?.words ?? null))
    return faults('before', msg('translation.translatedMeanwhile', { id }))
  if (!words) return published ? [] : faults('answer', msg('translation.nothingToRemove', { id }))
  if (language === languageOfOriginal(view, subject)) return faults('language', msg('translation.sameLanguage', { id }))
  if (!haveSameWords(original, wordsOfOriginal(subject)))
    return faults('original', msg('translation.originalChanged', { id }))
  if (published && isEqual(before, words) && !isOutdated(subject, published))
    return faults('answer', msg('council.itChangesNothingIn', { id }))
  const unknown = mentionsIn(words.answer).find((other) => !view.rulings.has(other))
  return [
    ...(original.question && !words.question
      ? faults('question', msg('translation.questionMissing', { isErratum }))
      : []),
    ...(!original.question && words.question ? faults('question', msg('translation.hasNoQuestion', { id })) : []),
    ...(!original.title && words.title ? faults('title', msg('translation.hasNoTitle', { id })) : []),
    ...(isEmpty(words.answer) ? faults('answer', msg('translation.answerMissing', { isErratum })) : []),
    ...(unknown ? faults('answer', msg('council.thisRulesetHasNo', { field: 'answer', id: unknown })) : []),
  ]
}

export function isTranslation(change: Change): change is Translate {
  return change.kind === 'translate'
}

/** Whether these changes need only one approval because they are all translations. */
export function needOneApproval({ settings }: View, changes: Change[]): boolean {
  return changes.length > 0 && changes.every(isTranslation) && !settings.translationsNeedFullVote
}
