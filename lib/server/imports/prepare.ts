import { z } from 'zod'
import { choicesSchema } from '../../domain/imports/choices'
import { MAX_FILES } from '../../domain/imports/limits'
import { lines, parseInput, requiredLine } from '../../domain/input'
import { prefixSchema, slugSchema } from '../../domain/ledger/settings'
import type { View } from '../../domain/ledger/view'
import { type Action, type Actor, may } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { type Db, db } from '../installation'
import { rightsOf } from '../rights'
import { type Founding, previewFounding } from '../rulesets/found'
import { readRuleset } from '../scope'
import { foundingFor } from './founding'
import { cannotImport, type OpenFile, openFiles } from './read-files'

const schema = choicesSchema.extend({
  ruleset: slugSchema,
  files: z
    .array(
      z.strictObject({ name: requiredLine('A file’s name', 500), bytes: z.custom<Uint8Array>(ArrayBuffer.isView) }),
    )
    .min(1, 'Choose a file, or paste some text.')
    .max(MAX_FILES, `An import takes at most ${MAX_FILES} files.`),
  kind: z.enum(['faq', 'dataset'], 'Only files of the kinds “faq” and “dataset” can be imported.').optional(),
  /** For a ruleset that the import creates. */
  prefix: prefixSchema.optional(),
  reason: lines('The reason', 5000).optional(),
  adopt: z.boolean().optional(),
  dryRun: z.boolean().optional(),
})

export type ImportInput = Omit<z.input<typeof schema>, 'kind'> & { kind?: string }
export type Given = z.output<typeof schema>

export interface Prepared {
  given: Given
  files: OpenFile[]
  /** Null if the ruleset exists. */
  founding: Founding | null
  /** As it stands or would start, with no lock held. */
  view: View
}

export function actionOf({ adopt, dryRun }: Given): Action {
  return adopt ? 'adopt' : dryRun ? 'preview-import' : 'draft'
}

/** Opens the files, once the actor is known to be allowed to import them. */
export async function prepareImport(actor: Actor, input: ImportInput): Promise<Prepared> {
  const given = parseInput(schema, input)
  const scope = (await rulesetExists(db(), given.ruleset))
    ? await readRuleset(actor, given.ruleset, actionOf(given))
    : null
  if (!scope) await requireFounder(db(), actor, given.ruleset)

  const files = await openFiles(given.files)
  const misfit = given.kind === 'dataset' && files.find((file) => file.holds !== 'dataset')
  if (misfit) throw new Refusal('invalid', cannotImport(misfit.name, 'It is not a Lawspeaker dataset.'))
  if (scope) return { given, files, founding: null, view: scope.view }
  const founding = await foundingFor(given.ruleset, given.prefix, files)
  return {
    given,
    files,
    founding,
    view: await previewFounding(db(), founding).catch((error) => unlessFounded(error, actor, given)),
  }
}

/** Another import may have made the ruleset while the files were opened. */
async function unlessFounded(error: unknown, actor: Actor, given: Given): Promise<View> {
  if (!(await rulesetExists(db(), given.ruleset))) throw error
  return (await readRuleset(actor, given.ruleset, actionOf(given))).view
}

export async function requireFounder(tx: Db, actor: Actor, slug: string): Promise<void> {
  if (!may(await rightsOf(tx, actor), 'administer'))
    throw new Refusal('not-found', `There is no ruleset “${slug}”, and only an admin can create one.`)
}

export async function rulesetExists(tx: Db, slug: string): Promise<boolean> {
  return (await tx.ruleset.count({ where: { slug } })) > 0
}
