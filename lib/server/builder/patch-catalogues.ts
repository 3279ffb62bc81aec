import { zipSync } from 'fflate'
import { z } from 'zod'
import { indexBy } from '@/lib/domain/index-by'
import { parseInput, zodError } from '@/lib/domain/input'
import { msg } from '@/lib/domain/messages/message'
import { invalid } from '@/lib/domain/refusal'
import { languageTag } from '@/lib/domain/register/items'
import { requireAuthority } from '@/lib/domain/register/lookup'
import type { GivenFile } from '@/lib/formats/builder/patch'
import { CATALOGUE_NAME, patchFiles } from '@/lib/formats/builder/patch'
import { HOUSEKEEPING } from '@/lib/formats/repository'
import { unzip } from '@/lib/formats/zip'
import type { PatchReport } from '../../domain/builder/patch-report'
import type { Actor } from '../../domain/permissions'
import { isZip } from '../../formats/signatures'
import { fileSchema } from '../evidence/uploads'
import { reportProgress } from '../progress'
import { whenSchema } from '../published/past'
import { asOfForDownload } from '../published/releases'
import { readRuleset } from '../scope'
import { loadCatalogues } from '../views/catalogues'

export const patchChoicesSchema = whenSchema.pick({ release: true }).extend({
  authority: z.string().optional().describe('Only the rulings of this authority.'),
  language: languageTag.optional().describe('With the translations into this language.'),
})

const schema = patchChoicesSchema.extend({
  ruleset: z.string(),
  files: z.array(fileSchema).min(1, zodError('patch.noCatalogues')),
  asZip: z.boolean().optional(),
})

export interface Patch {
  report: PatchReport
  /** With `asZip`: every catalogue that was given, patched or not, and the library. The report then has no texts. */
  zip?: { name: string; bytes: Uint8Array }
}

/** Puts the library and its links into the builder's own files, which may come in a zip. It stores nothing. */
export async function patchCatalogues(actor: Actor, input: z.input<typeof schema>): Promise<Patch> {
  const { ruleset, files, asZip, authority: id, language, ...when } = parseInput(schema, input)
  const { tx, view: latest } = await readRuleset(actor, ruleset, 'read-proposals')
  const shown = await asOfForDownload(latest, when)
  const authority = id === undefined ? undefined : requireAuthority(shown.register, id)
  reportProgress('reading')
  const given = files.flatMap(unpacked)
  const [twice] = [...indexBy(given, ({ name }) => [name])].find(([, same]) => same.length > 1) ?? []
  if (twice) throw invalid('files', msg('patch.givenTwice', { name: twice }))
  const stored = await loadCatalogues(tx, latest)

  const report = patchFiles(given, { latest, shown, stored, authority, language })
  if (!asZip) return { report }

  const members = report.files.map(({ name, text }) => [
    name,
    text === null ? given.find((file) => file.name === name)?.bytes : Buffer.from(text),
  ])
  return {
    report: { ...report, files: report.files.map((file) => ({ ...file, text: null })) },
    zip: { name: `${latest.slug}-catalogues.zip`, bytes: zipSync(Object.fromEntries(members)) },
  }
}

/** A zipped catalogue is one file, and any other zip is a folder. */
function unpacked(file: GivenFile): GivenFile[] {
  if (!isZip(file.bytes) || CATALOGUE_NAME.test(file.name)) return [file]
  const isWanted = (name: string): boolean => CATALOGUE_NAME.test(name) && !HOUSEKEEPING.test(name)
  return [...unzip(file.bytes, isWanted)].flatMap(([name, bytes]) => (isWanted(name) ? { name, bytes } : []))
}
