import { z } from 'zod'
import { choicesSchema } from '../../domain/imports/choices'
import { MAX_EVIDENCE_FILES, MAX_FILES, MAX_IMPORT_BYTES, TOO_LARGE } from '../../domain/imports/limits'
import { lines, parseInput, zodError } from '../../domain/input'
import { prefixSchema, slugSchema } from '../../domain/ledger/settings'
import type { View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { type Action, type Actor, authorise, may } from '../../domain/permissions'
import { invalid, Refusal } from '../../domain/refusal'
import { type Db, db } from '../db/installation'
import { fileSchema } from '../evidence/uploads'
import { reportProgress } from '../progress'
import { rightsOf } from '../rights'
import { type Founding, previewFounding } from '../rulesets/found'
import { readRuleset, type Scope } from '../scope'
import { foundingFor } from './founding'
import { IMPORT_KINDS, isCatalogues, isEvidence, type OpenAny, openAny } from './open-evidence'
import { cannotImport, type OpenFile } from './read-files'

const FILE_LIMITS = { max: MAX_FILES, maxEvidence: MAX_EVIDENCE_FILES }

const schema = choicesSchema.extend({
  ruleset: slugSchema,
  files: z
    .array(fileSchema)
    .min(1, zodError('import.chooseFilePaste'))
    .max(MAX_EVIDENCE_FILES, zodError('import.importTakesMostFiles', FILE_LIMITS)),
  kind: z.enum(IMPORT_KINDS, zodError('import.onlyFilesThese', { importKinds: IMPORT_KINDS.join(', ') })).optional(),
  /** For a ruleset that the import creates. */
  prefix: prefixSchema.optional(),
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

  const opened = await openAll(given)
  const files = opened.filter((file): file is OpenFile => !isEvidence(file) && !isCatalogues(file))
  if (scope && opened.some(isEvidence)) authorise(scope.rights, 'keep-evidence')
  const misfit = given.kind === 'dataset' && files.find((file) => file.holds !== 'dataset')
  if (misfit) throw new Refusal('invalid', cannotImport(misfit.name, msg('import.notLawspeakerDataset')))
  if (scope) return { given, opened, files, founding: null, view: scope.view }
  const founding = await foundingFor(given.ruleset, given.prefix, files)
  const view = await previewFounding(db(), founding).catch((error) => unlessFounded(error, actor, given))
  return { given, opened, files, founding, view }
}

/** The slow part, which needs no ruleset and so holds no lock. */
async function openAll(given: Given): Promise<Prepared['opened']> {
  if (given.files.reduce((size, file) => size + file.bytes.byteLength, 0) > MAX_IMPORT_BYTES)
    throw new Refusal('too-large', TOO_LARGE)
  const opened: Prepared['opened'] = []
  let ofRulings = 0
  for (const { name, bytes } of given.files) {
    reportProgress('reading', opened.length, given.files.length > 1 ? given.files.length : 0)
    const file = await openAny(name, bytes, { ...given, encoding: given.perFile?.[name]?.encoding ?? given.encoding })
    if (!isEvidence(file) && !isCatalogues(file) && ++ofRulings > MAX_FILES)
      throw invalid('files', msg('import.importTakesMostFiles', FILE_LIMITS))
    opened.push(file)
  }
  reportProgress('comparing')
  return opened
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
