import type { ElementCounts } from '../builder/element-counts'
import { counted, listed, shorten } from '../text'
import type { ImportReport, ReportedFile } from './report'

type Catalogues = NonNullable<ImportReport['catalogues']>

const OUTCOMES = { created: 'new', amended: 'changed', unchanged: 'unchanged' }

export function describeCounts({ selectionEntries, rules, profiles }: ElementCounts): string {
  return listed([
    counted(selectionEntries, 'selection entry', 'selection entries'),
    counted(rules, 'rule'),
    counted(profiles, 'profile'),
  ])
}

export function describeCatalogue(catalogue: NonNullable<ReportedFile['catalogues']>[number]): string {
  return `“${catalogue.name}”, ${OUTCOMES[catalogue.outcome]}, with ${describeCounts(catalogue)}.`
}

export function describeDrift({ id, kind, catalogue, was, now, newId }: Catalogues['renamed'][number]): string {
  return `“${was}” ${now === null ? 'has vanished' : `is now “${now}”`} (${kind} ${id} in ${catalogue}${newId ? `; ${newId} has its name` : ''})`
}

export function describeCatalogues({ files, catalogues, dryRun }: ImportReport): string {
  const { boundTerms, addedTerms, nearMatches, renamed, vanished, ...counts } = catalogues as Catalogues
  const all = files.flatMap((file) => file.catalogues ?? [])
  const isSame = addedTerms.length === 0 && all.every(({ outcome }) => outcome === 'unchanged')
  return [
    `${counted(all.length, 'catalogue')} with ${describeCounts(counts)}.`,
    `${counted(boundTerms, 'term is', 'terms are')} bound.`,
    addedTerms.length > 0 &&
      `${counted(addedTerms.length, 'of them is', 'of them are')} new, for things that rulings name: ${shorten(addedTerms.join(', '), 80).replace(/(?<!…)$/, '.')}`,
    nearMatches > 0 &&
      `${counted(nearMatches, 'near match waits', 'near matches wait')} for confirmation under Builder.`,
    renamed.length + vanished.length > 0 &&
      `Of the bound entries, ${renamed.length} renamed and ${vanished.length} vanished.`,
    all.length >= files.length &&
      (dryRun ? 'This is a preview: nothing was stored.' : isSame && 'Nothing was changed.'),
  ]
    .filter(Boolean)
    .join(' ')
}
