import { buildDataset, datasetFrame, datasetRuling } from '../../domain/dataset/build'
import { perView, type Ruling, type View } from '../../domain/ledger/view'
import { supersededBy } from '../../domain/precedent/relations'
import { requireAuthority } from '../../domain/register/lookup'

const BLOCK = 100
/** How the list of rulings opens and closes, as the dataset's last field. */
const [OPENING, CLOSING] = ['{\n  "rulings": [\n', '\n  ]\n}']

interface Block {
  /** All that its text follows from. */
  grounds: unknown[]
  bytes: Buffer
}

/** By a block's first ruling. A change to one ruling has only its own block written again. */
const blocks = new WeakMap<Ruling, Block>()

/** The dataset's exact text, whole or for one authority. `release` is the name that it is being given. */
export function datasetText(view: View, authority?: string, release?: string): string {
  const only = authority === undefined ? undefined : requireAuthority(view.register, authority)
  return `${serialise(buildDataset(view, only, release))}\n`
}

/** The same bytes as the whole dataset's text, in pieces that outlast a change. */
export const datasetPieces = perView((view): Buffer[] => {
  const all = [...view.rulings.values()]
  if (all.length === 0 || view.past) return [Buffer.from(datasetText(view))]
  const pieces: Buffer[] = [Buffer.from(serialise(datasetFrame(view)).replace(/]\n}$/, '\n'))]
  for (let from = 0; from < all.length; from += BLOCK)
    pieces.push(blockOf(view, all.slice(from, from + BLOCK), from === 0))
  return [...pieces, Buffer.from(`${CLOSING}\n`)]
})

function blockOf(view: View, rulings: Ruling[], isFirst: boolean): Buffer {
  const grounds: unknown[] = [view.register, view.errata, isFirst]
  for (const ruling of rulings) {
    grounds.push(ruling, ...supersededBy(view, ruling.id))
    for (const { excerpt } of ruling.content.citations) if (excerpt) grounds.push(view.excerpts.get(excerpt))
    grounds.push(null)
  }
  const known = blocks.get(rulings[0] as Ruling)
  if (known?.grounds.length === grounds.length && known.grounds.every((ground, at) => ground === grounds[at]))
    return known.bytes

  const text = serialise({ rulings: rulings.map((ruling) => datasetRuling(view, ruling)) })
  const bytes = Buffer.from((isFirst ? '' : ',\n') + text.slice(OPENING.length, -CLOSING.length))
  blocks.set(rulings[0] as Ruling, { grounds, bytes })
  return bytes
}

function serialise(value: object): string {
  return JSON.stringify(value, null, 2)
}
