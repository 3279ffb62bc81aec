import type { ElementCounts } from '../builder/element-counts'
import { t } from '../messages/message'
import { shorten } from '../text'
import type { ImportReport, ReportedFile } from './report'

type Catalogues = NonNullable<ImportReport['catalogues']>

export function describeCounts({ selectionEntries, rules, profiles }: ElementCounts): string {
  return t('import.elementCounts', { selectionEntries, rules, profiles })
}

export function describeCatalogue(catalogue: NonNullable<ReportedFile['catalogues']>[number]): string {
  const { name, outcome } = catalogue
  return t('import.catalogue', { name, outcome, counts: describeCounts(catalogue) })
}

export function describeDrift({ id, kind, catalogue, was, now, newId }: Catalogues['renamed'][number]): string {
  return t('import.drift', { was, isGone: now === null, now, kind, id, catalogue, hasNewId: Boolean(newId), newId })
}

export function describeCatalogues({ files, catalogues, dryRun }: ImportReport): string {
  const { boundTerms, addedTerms, nearMatches, renamed, vanished, ...counts } = catalogues as Catalogues
  const all = files.flatMap((file) => file.catalogues ?? [])
  const isSame = addedTerms.length === 0 && all.every(({ outcome }) => outcome === 'unchanged')
  const names = shorten(addedTerms.join(', '), 80)
  const ending = dryRun ? t('import.previewNothingStored') : isSame && t('import.nothingWasChanged')
  const sentences = [
    t('import.cataloguesWith', { count: all.length, counts: describeCounts(counts) }),
    t('import.termsAreBound', { count: boundTerms }),
    addedTerms.length > 0 && t('import.newTerms', { count: addedTerms.length, names, isCut: names.endsWith('…') }),
    nearMatches > 0 && t('import.nearMatchesWait', { count: nearMatches }),
    renamed.length + vanished.length > 0 && t('import.drifted', { renamed: renamed.length, vanished: vanished.length }),
    all.length >= files.length && ending,
  ]
  return sentences.filter(Boolean).join(' ')
}
