import { datasetInLanguage } from '@/lib/domain/dataset/in-language'
import { buildDataset, datasetFrame, datasetRuling } from '../../domain/dataset/build'
import { perView, type Ruling, type View } from '../../domain/ledger/view'
import { memoise } from '../../domain/memoise'
import { supersededBy } from '../../domain/precedent/relations'
import { requireAuthority } from '../../domain/register/lookup'

const RULINGS_PER_BLOCK = 100
/** How the list of rulings opens and closes, as the dataset's last field. */
const OPENING = '{\n  "rulings": [\n'
const CLOSING = '\n  ]\n}'

interface Block {
  /** All that its text follows from. */
  inputs: unknown[]
  bytes: Buffer
}

/** By a block's first ruling. A change to one ruling has only its own block written again. */
const blocks = new WeakMap<Ruling, Block>()

/** The dataset's exact text, whole or for one authority. `release` is the name that it is being given. */
export function datasetText(view: View, authority?: string, release?: string): string {
  const only = authority === undefined ? undefined : requireAuthority(view.register, authority)
  return `${serialise(buildDataset(view, only, release))}\n`
}

/** The dataset with the translations into a language in place of their originals. */
export function translatedDatasetText(view: View, language: string, authority?: string): string {
  const only = authority === undefined ? undefined : requireAuthority(view.register, authority)
  return `${serialise(datasetInLanguage(view, buildDataset(view, only), language))}\n`
}

/** The same bytes as the whole dataset's text, in pieces that outlast a change. */
export const datasetPieces = perView((view): Buffer[] => {
  const all = [...view.rulings.values()]
  if (all.length === 0 || view.past) return [Buffer.from(datasetText(view))]
  const pieces: Buffer[] = [Buffer.from(serialise(datasetFrame(view)).replace(/]\n}$/, '\n'))]
  for (let from = 0; from < all.length; from += RULINGS_PER_BLOCK)
    pieces.push(blockOf(view, all.slice(from, from + RULINGS_PER_BLOCK), from === 0))
  return [...pieces, Buffer.from(`${CLOSING}\n`)]
})

const byAuthority = perView((view) => memoise((id: string) => [Buffer.from(datasetText(view, id))]))

/** One authority's dataset. It is written once for each view, however many readers download it. */
export function authorityPieces(view: View, authority: string): Buffer[] {
  return byAuthority(view)(requireAuthority(view.register, authority).id)
}

function blockOf(view: View, rulings: Ruling[], isFirst: boolean): Buffer {
  const inputs: unknown[] = [view.register, view.errata, view.numberings, view.settings.language, isFirst]
  for (const ruling of rulings) {
    inputs.push(ruling, ...supersededBy(view, ruling.id))
    for (const { excerpt } of ruling.content.citations) if (excerpt) inputs.push(view.excerpts.get(excerpt))
    inputs.push(null)
  }
  const known = blocks.get(rulings[0] as Ruling)
  if (known?.inputs.length === inputs.length && known.inputs.every((input, at) => input === inputs[at]))
    return known.bytes

  const text = serialise({ rulings: rulings.map((ruling) => datasetRuling(view, ruling)) })
  const bytes = Buffer.from((isFirst ? '' : ',\n') + text.slice(OPENING.length, -CLOSING.length))
  blocks.set(rulings[0] as Ruling, { inputs, bytes })
  return bytes
}

function serialise(value: object): string {
  return JSON.stringify(value, null, 2)
}
