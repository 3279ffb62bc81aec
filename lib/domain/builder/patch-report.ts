import { z } from 'zod'
import { t } from '../messages/message'
import { listed } from '../text'

export const patchReportSchema = z.object({
  files: z.array(
    z.object({
      name: z.string().describe('Its path, as it was given. The library is added beside the game system.'),
      outcome: z.enum(['created', 'changed', 'unchanged', 'skipped']),
      isLibrary: z.boolean(),
      added: z.int().describe('Links to the library’s groups.'),
      removed: z.int(),
      revision: z.int(),
      reason: z.string().nullable().describe('Why it was skipped.'),
      text: z.string().nullable().describe('All of a created or changed file, to be written as UTF-8.'),
    }),
  ),
  rulings: z.int().describe('How many the library holds.'),
  links: z.int().describe('How many links the rulings call for in the files that could be patched.'),
  notGiven: z.array(z.string()).describe('The names of imported catalogues that were not among the files.'),
})
export type PatchReport = z.output<typeof patchReportSchema>
export type PatchedFile = PatchReport['files'][number]

/** Gives a line for each file that was not left as it was. */
export function describePatchedFiles({ files }: PatchReport): string[] {
  return files.flatMap(({ name, outcome, isLibrary, added, removed, revision, reason }) => {
    if (outcome === 'unchanged') return []
    if (outcome === 'skipped') return t('patch.skippedFile', { name, reason })
    const params = { name, revision: String(revision) }
    return isLibrary ? t('patch.libraryFile', params) : t('patch.changedFile', { ...params, added, removed })
  })
}

export function describePatch({ files, rulings, links, notGiven }: PatchReport): string {
  const count = (...outcomes: PatchedFile['outcome'][]): number =>
    files.filter(({ outcome }) => outcomes.includes(outcome)).length
  const skipped = count('skipped')
  return [
    t('patch.summary', { changed: count('created', 'changed'), rulings, links }),
    skipped > 0 && t('patch.someSkipped', { count: skipped }),
    notGiven.length > 0 && t('patch.notGiven', { count: notGiven.length, names: listed(notGiven) }),
    t('patch.notLoaded'),
  ]
    .filter(Boolean)
    .join(' ')
}
