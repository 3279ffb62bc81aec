import { type Catalogue, type Catalogues, indexCatalogues } from '../../domain/builder/catalogue'
import type { View } from '../../domain/ledger/view'
import { type Db, fromJson } from '../db/installation'

const NONE = indexCatalogues([])

/** The last that were loaded of each ruleset. They are known by their digests, so a rolled-back import misleads nobody. */
const loaded = new Map<string, { key: string; catalogues: Catalogues }>()

function keyOf(held: Iterable<{ digest: string }>): string {
  return String([...held].map(({ digest }) => digest).sort())
}

/** The ruleset's catalogues as last imported. `view` is the latest, or has the latest's builder. */
export async function loadCatalogues(tx: Db, { slug, builder }: View): Promise<Catalogues> {
  if (builder.catalogues.size === 0) return NONE
  const known = loaded.get(slug)
  if (known?.key === keyOf(builder.catalogues.values())) return known.catalogues
  const rows = await tx.catalogue.findMany({ where: { ruleset: { slug } } })
  const catalogues = indexCatalogues(rows.map(({ content }) => fromJson<Catalogue>(content)))
  loaded.set(slug, { key: keyOf(rows), catalogues })
  return catalogues
}
