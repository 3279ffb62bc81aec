import { z } from 'zod'
import { choicesSchema } from '../../domain/imports/choices'
import { MAX_FILES } from '../../domain/imports/limits'
import { lines, parseInput, zodError } from '../../domain/input'
import { prefixSchema, slugSchema } from '../../domain/ledger/settings'
import type { View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { type Action, type Actor, authorise, may } from '../../domain/permissions'
import { invalid, Refusal } from '../../domain/refusal'
import { type Db, db } from '../db/installation'
import { fileSchema } from '../evidence/uploads'
import { rightsOf } from '../rights'
import { type Founding, previewFounding } from '../rulesets/found'
import { readRuleset, type Scope } from '../scope'
import { languageGiven } from './check-language'
import { foundingFor } from './founding'
import { isRulings, openAll } from './open-all'
import { IMPORT_KINDS, isCatalogues, isEvidence, type OpenAny } from './open-evidence'
import { cannotImport, type LeftOut } from './read-files'
import type { OpenFile } from './recall'
import { loadSources } from './sources'
import type { TermPictures } from './term-pictures'

const schema = choicesSchema.extend({
  ruleset: slugSchema,
  files: z
    .array(fileSchema)
    .min(1, zodError('import.chooseFilePaste'))
    .max(MAX_FILES, zodError('import.importTakesMostFiles', { max: MAX_FILES })),
  kind: z.enum(IMPORT_KINDS, zodError('import.onlyFilesThese', { importKinds: IMPORT_KINDS.join(', ') })).optional(),
  /** For a ruleset that the import creates. */
  prefix: prefixSchema.optional(),
  /** A ruleset that the import creates is for its members alone, until an admin publishes it. */
  isPrivate: z.boolean().optional(),
  reason: lines('label.reason', 5000).optional(),
  /** Of catalogues: add no terms for the things that rulings name. */
  noTerms: z.boolean().optional(),
  noEvidence: z.boolean().optional(),
  adopt: z.boolean().optional(),
  dryRun: z.boolean().optional(),
  /** The sequence of the preview that the member confirms. If the ruleset has moved on, the import is refused. */
  previewed: z.int().optional(),
})

export type ImportInput = Omit<z.input<typeof schema>, 'kind'> & { kind?: string }
export type Given = z.output<typeof schema>

export interface Prepared {
  given: Given
  /** In the order in which they were given. */
  opened: OpenAny[]
  /** The files that hold rulings. */
  files: OpenFile[]
  /** The files of a folder or a zip that were not opened. */
  leftOut: LeftOut[]
  pictures: TermPictures
  /** Null if the ruleset exists. */
  founding: Founding | null
  /** As it stands or would start, with no lock held. */
  view: View
}

export function actionOf({ adopt, dryRun, kind }: Given): Action {
  if (adopt) return 'adopt'
  if (kind === 'catalogue') return 'keep-builder'
  return dryRun ? 'preview-import' : 'draft'
}

/** Refuses an actor who may not make this import. Gives the ruleset's scope, or null if the import would create it. */
export async function admitImport(actor: Actor, input: ImportInput): Promise<Scope | null> {
  const given = parseInput(schema, input)
  if (await rulesetExists(db(), given.ruleset)) return readRuleset(actor, given.ruleset, actionOf(given))
  await requireFounder(db(), actor, given.ruleset)
  return null
}

/** Opens the files, once the actor is known to be allowed to import them. */
export async function prepareImport(actor: Actor, input: ImportInput): Promise<Prepared> {
  const given = parseInput(schema, input)
  const scope = await admitImport(actor, input)

  if (given.isPrivate && scope && !scope.view.isPrivate) throw invalid('isPrivate', msg('import.isPublicAlready'))
  const { opened, leftOut, pictures } = await openAll(given, await loadSources(db(), given.ruleset))
  // None of these waits for a vote, so none could wait for its day.
  if (
    given.notBefore &&
    (given.adopt || opened.some((file) => isCatalogues(file) || file.holds === 'rules' || file.holds === 'source'))
  )
    throw invalid('notBefore', msg('import.cannotWait'))
  const files = opened.filter(isRulings)
  if (scope && opened.some(isEvidence)) authorise(scope.rights, 'keep-evidence')
  const misfit = given.kind === 'dataset' && files.find((file) => file.holds !== 'dataset')
  if (misfit) throw new Refusal('invalid', cannotImport(misfit.name, msg('import.notLawspeakerDataset')))
  if (scope) return { given, opened, files, leftOut, pictures, founding: null, view: scope.view }
  const founding = {
    ...(await foundingFor(given.ruleset, given.prefix, files, files.length > 0 ? languageGiven(given) : undefined)),
    isPrivate: given.isPrivate,
  }
  const view = await previewFounding(db(), founding).catch((error) => unlessFounded(error, actor, given))
  return { given, opened, files, leftOut, pictures, founding, view }
}

/** Another import may have made the ruleset while the files were opened. */
async function unlessFounded(error: unknown, actor: Actor, given: Given): Promise<View> {
  if (!(await rulesetExists(db(), given.ruleset))) throw error
  return (await readRuleset(actor, given.ruleset, actionOf(given))).view
}

export async function requireFounder(tx: Db, actor: Actor, slug: string): Promise<void> {
  if (!may(await rightsOf(tx, actor), 'administer'))
    throw new Refusal('not-found', msg('import.noRulesetOnly', { slug }))
}

export async function rulesetExists(tx: Db, slug: string): Promise<boolean> {
  return (await tx.ruleset.count({ where: { slug } })) > 0
}
