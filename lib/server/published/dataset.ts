import { buildDataset } from '../../domain/dataset/build'
import { perView, type View } from '../../domain/ledger/view'
import { requireAuthority } from '../../domain/register/lookup'

/** The dataset's exact text, whole or for one authority. */
export function datasetText(view: View, authority?: string): string {
  if (authority === undefined) return wholeDataset(view)
  return serialise(buildDataset(view, requireAuthority(view.register, authority)))
}

const wholeDataset = perView((view) => serialise(buildDataset(view)))

function serialise(dataset: object): string {
  return `${JSON.stringify(dataset, null, 2)}\n`
}
