import { buildDataset } from '../../domain/dataset/build'
import { perView, type View } from '../../domain/ledger/view'
import { requireAuthority } from '../../domain/register/lookup'

/** The dataset's exact text, whole or for one authority. `release` is the name that it is being given. */
export function datasetText(view: View, authority?: string, release?: string): string {
  if (authority === undefined && release === undefined) return wholeDataset(view)
  const only = authority === undefined ? undefined : requireAuthority(view.register, authority)
  return serialise(buildDataset(view, only, release))
}

const wholeDataset = perView((view) => serialise(buildDataset(view)))

function serialise(dataset: object): string {
  return `${JSON.stringify(dataset, null, 2)}\n`
}
