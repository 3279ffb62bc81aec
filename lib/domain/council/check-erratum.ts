import { isEqual } from '../canonical-json'
import { erratumRevisions } from '../ledger/erratum'
import { erratumIn, type View } from '../ledger/view'
import { isPinpointed } from '../locator'
import { type Message, msg } from '../messages/message'
import type { Problem } from '../refusal'
import { findItem } from '../register/lookup'
import { erratumContentOf } from '../rulings/erratum'
import type { ChangeOf } from './change'

export function erratumFaults(view: View, change: ChangeOf<'erratum' | 'correct-erratum'>): Problem[] {
  const { erratum } = change
  const faults: Problem[] = []
  const fault = (field: string, message: Message): void => void faults.push({ field, message })
  if (!erratum.title) fault('title', msg('council.erratumsTitleMissing'))
  const needsBook = !erratum.terms || erratum.publication !== null || isPinpointed(erratum)
  if (needsBook && !findItem(view.register.publications, erratum.publication ?? ''))
    fault('publication', msg('council.choosePublicationErratum'))
  for (const id of erratum.terms ?? [])
    if (!findItem(view.register.terms, id)) fault('terms', msg('council.thisRulesetHasNo', { field: 'terms', id }))
  if (!erratum.text) fault('text', msg('council.erratumsNewWording'))

  if (change.kind === 'erratum') {
    // Two proposals, or a proposal and an adoption, can bring the same erratum. Only the first publishes it.
    const twin = [...view.errata.values()].find(
      (other) => other.text === erratum.text && isEqual(erratumContentOf(other), erratum),
    )
    if (twin) fault('title', msg('council.erratumPublishedAlready', { id: twin.id }))
    return faults
  }
  const revisions = erratumRevisions(erratumIn(view, change.corrects))
  if (change.base !== revisions.length) fault('base', msg('council.correctedSamePlace', { id: change.corrects }))
  else if (isEqual(revisions.at(-1), erratum)) fault('text', msg('council.itChangesNothingIn', { id: change.corrects }))
  return faults
}
