import { isEqual } from '../canonical-json'
import { erratumRevisions } from '../ledger/erratum'
import { erratumIn, type View } from '../ledger/view'
import type { Problem } from '../refusal'
import { findItem } from '../register/lookup'
import { erratumContentOf } from '../rulings/erratum'
import type { ChangeOf } from './change'

export function erratumFaults(view: View, change: ChangeOf<'erratum' | 'correct-erratum'>): Problem[] {
  const { erratum } = change
  const faults: Problem[] = []
  const fault = (field: string, message: string): void => void faults.push({ field, message })
  if (!erratum.title) fault('title', 'The erratum’s title is missing.')
  if (!findItem(view.register.publications, erratum.publication ?? ''))
    fault('publication', 'Choose the publication that the erratum corrects.')
  if (erratum.pages.length === 0) fault('pages', 'Give the pages that the erratum corrects.')
  if (!erratum.text) fault('text', 'The erratum’s new wording is missing.')

  if (change.kind === 'erratum') {
    // Two proposals, or a proposal and an adoption, can bring the same erratum. Only the first publishes it.
    const twin = [...view.errata.values()].find(
      (other) => other.text === erratum.text && isEqual(erratumContentOf(other), erratum),
    )
    if (twin) fault('title', `This erratum is published already, as ${twin.id}.`)
    return faults
  }
  const revisions = erratumRevisions(erratumIn(view, change.corrects))
  if (change.base !== revisions.length)
    fault('base', `${change.corrects} has been corrected in the same place since this was written. Correct it afresh.`)
  else if (isEqual(revisions.at(-1), erratum)) fault('text', `It changes nothing in ${change.corrects}.`)
  return faults
}
