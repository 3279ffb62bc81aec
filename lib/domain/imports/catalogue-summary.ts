import type { ElementCounts } from '../builder/element-counts'
import { t } from '../messages/message'
import { listed, shorten } from '../text'
import type { ImportReport, ReportedFile } from './report'

type Catalogues = NonNullable<ImportReport['catalogues']>

const OUTCOMES = { created: 'new', amended: 'changed', unchanged: 'unchanged' }

export function describeCounts({ selectionEntries, rules, profiles }: ElementCounts): string {
  return listed([
    t('count.selectionEntries', { count: selectionEntries }),
    t('count.rules', { count: rules }),
    t('count.profiles', { count: profiles }),
  ])
}

export function describeCatalogue(catalogue: NonNullable<ReportedFile['catalogues']>[number]): string {
  return t('import.with', {
    name: catalogue.name,
    outcome: OUTCOMES[catalogue.outcome],
    counts: describeCounts(catalogue),
  })
}

export function describeDrift({ id, kind, catalogue, was, now, newId }: Catalogues['renamed'][number]): string {
  return t('import.vanishedName', {
    was,
    hasNow: now === null,
    now,
    kind,
    id,
    catalogue,
    hasNewId: Boolean(newId),
    newId,
  })
}

export function describeCatalogues({ files, catalogues, dryRun }: ImportReport): string {
  const { boundTerms, addedTerms, nearMatches, renamed, vanished, ...counts } = catalogues as Catalogues
  const all = files.flatMap((file) => file.catalogues ?? [])
  const isSame = addedTerms.length === 0 && all.every(({ outcome }) => outcome === 'unchanged')
  return [
    t('import.cataloguesWith', { count: all.length, counts: describeCounts(counts) }),
    t('import.termsAreBound', { count: boundTerms }),
    addedTerms.length > 0 &&
      t('import.themNewThings', {
        count: addedTerms.length,
        addedTerms: shorten(addedTerms.join(', '), 80).replace(/(?<!…)$/, '.'),
      }),
    nearMatches > 0 && t('import.nearMatchesWait', { count: nearMatches }),
    renamed.length + vanished.length > 0 &&
      t('import.boundEntriesRenamed', { count: renamed.length, count2: vanished.length }),
    all.length >= files.length && (dryRun ? t('import.previewNothingStored') : isSame && t('import.nothingWasChanged')),
  ]
    .filter(Boolean)
    .join(' ')
}
