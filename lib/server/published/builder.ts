import { rulingsConcerning } from '../../domain/builder/concerning'
import type { View } from '../../domain/ledger/view'
import { requireAuthority } from '../../domain/register/lookup'
import { toLinkList } from '../../formats/builder/link-list'
import { toLibrary } from '../../formats/builder/write-library'
import { db } from '../db/installation'
import { loadCatalogues } from '../views/catalogues'
import type { Exported } from './export'
import { stemOf } from './print'

/** Exports the rulings of `shown` for an army builder. The catalogues come from `latest`: only today's are kept. */
export async function exportForBuilder(
  latest: View,
  shown: View,
  {
    format,
    authority: id,
    language,
  }: { format: 'battlescribe' | 'battlescribe-links'; authority?: string; language?: string },
): Promise<Exported> {
  const catalogues = await loadCatalogues(db(), latest)
  const authority = id === undefined ? undefined : requireAuthority(shown.register, id)
  const library = toLibrary(shown, catalogues, authority, language)
  return format === 'battlescribe'
    ? { name: `${stemOf(shown)}.cat`, type: 'application/xml', text: library }
    : {
        name: `${stemOf(shown)}.links.csv`,
        type: 'text/csv',
        text: toLinkList({ ...shown, builder: latest.builder }, catalogues, authority),
      }
}

/** `view` is the latest, or an event's. */
export async function rulingsOnEntry(view: View, entryId: string): Promise<ReturnType<typeof rulingsConcerning>> {
  return rulingsConcerning(view, await loadCatalogues(db(), view), entryId)
}
