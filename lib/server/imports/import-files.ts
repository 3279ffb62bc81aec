import { z } from 'zod'
import type { Change } from '../../domain/council/change'
import { checkChanges } from '../../domain/council/check'
import { planChanges } from '../../domain/council/plan'
import { type Known, type Matched, matchEntries } from '../../domain/imports/match'
import type { ImportReport } from '../../domain/imports/report'
import { lines, parseInput, requiredLine } from '../../domain/input'
import { prefixSchema, slugSchema } from '../../domain/ledger/settings'
import type { View } from '../../domain/ledger/view'
import { type Actor, authorise, may } from '../../domain/permissions'
import { Refusal, refuseProblems } from '../../domain/refusal'
import { applyEdit } from '../../domain/register/lookup'
import type { Wording } from '../../domain/rulings/content'
import { listed, shorten } from '../../domain/text'
import { log } from '../audit'
import { type Db, db, fromJson, transaction } from '../installation'
import { appendToLedger } from '../ledger/append'
import { createProposal, OPEN_STATES } from '../proposals/proposal'
import { refreshOpenVersions } from '../proposals/refresh'
import { submitDraft } from '../proposals/submit-proposal'
import { rightsOf } from '../rights'
import { type Founding, foundRuleset, previewFounding, suggestPrefix } from '../rulesets/found'
import { blankPreset, findPreset } from '../rulesets/presets'
import { loadScope, lockInstallation, lockRuleset, type Scope } from '../scope'
import { MAX_FILES, type ReadFile, readFiles } from './read-files'
import { reportImport } from './report'

const schema = z.strictObject({
  ruleset: slugSchema,
  files: z
    .array(
      z.strictObject({ name: requiredLine('A file’s name', 500), bytes: z.custom<Uint8Array>(ArrayBuffer.isView) }),
    )
    .min(1, 'Choose a file, or paste some text.')
    .max(MAX_FILES, `An import takes at most ${MAX_FILES} files.`),
  kind: z.literal('faq', 'Only files of the kind “faq” can be imported.').optional(),
  /** Overrides the files' own headings. */
  authority: requiredLine('The authority', 100).optional(),
  /** For a ruleset that the import creates. */
  prefix: prefixSchema.optional(),
  reason: lines('The reason', 5000).optional(),
  adopt: z.boolean().optional(),
  dryRun: z.boolean().optional(),
})

type Input = z.output<typeof schema>
export type ImportInput = Omit<z.input<typeof schema>, 'kind'> & { kind?: string }

/** Imports all of the files or none: into one proposal, or with `adopt` straight into the ledger. */
export async function importFiles(actor: Actor, input: ImportInput): Promise<ImportReport> {
  const given = parseInput(schema, input)
  if (given.dryRun) return preview(actor, given)

  return transaction(async (tx) => {
    if (!(await exists(tx, given.ruleset))) await lockInstallation(tx)
    const founding = await foundingFor(tx, actor, given)
    const scope = founding ? await foundRuleset(tx, actor, founding) : await lockRuleset(tx, actor, given.ruleset)
    if (founding && actor.kind === 'person') {
      await tx.membership.create({ data: { rulesetId: scope.rulesetId, personId: actor.id, role: 'archivist' } })
    } else authorise(scope.rights, given.adopt ? 'adopt' : 'draft')

    const { files, matched } = await understand(tx, scope.view, given)
    const stored = matched.changes.length > 0 ? await store(scope, given, matched) : {}
    return reportImport(scope.view, files, matched, { ...stored, founding, dryRun: false })
  })
}

async function preview(actor: Actor, given: Input): Promise<ImportReport> {
  const founding = await foundingFor(db(), actor, given)
  const scope = founding ? null : await loadScope(db(), actor, given.ruleset)
  if (scope) authorise(scope.rights, given.adopt ? 'adopt' : 'preview-import')
  const view = scope?.view ?? (await previewFounding(db(), founding as Founding))

  const { files, matched } = await understand(db(), view, given)
  const register = applyEdit(view.register, { sections: matched.sections })
  return reportImport({ ...view, register }, files, matched, { founding, dryRun: true })
}

async function understand(tx: Db, view: View, given: Input): Promise<{ files: ReadFile[]; matched: Matched }> {
  const files = readFiles(view, given.files, given.authority)
  const entries = files.flatMap((file) => file.entries)
  const matched = matchEntries(view, entries, await loadKnown(tx, view, given.adopt ?? false))

  if (given.adopt && !view.adoptionOpen && matched.changes.length > 0) {
    throw new Refusal(
      'forbidden',
      'Adoption ended with this ruleset’s first council decision. Import it as a proposal, or ask the council to reopen adoption.',
    )
  }
  refuseProblems(
    checkChanges({ ...view, register: applyEdit(view.register, { sections: matched.sections }) }, matched.changes),
  )
  return { files, matched }
}

async function store(
  scope: Scope,
  given: Input,
  { changes, sections }: Matched,
): Promise<{ proposal?: number; ids?: Record<string, string> }> {
  const names = shorten(listed(given.files.map((file) => file.name)), 180)
  await log(scope, given.adopt ? 'import.adopt' : 'import.propose', { changes: changes.length })

  if (given.adopt) {
    const plan = planChanges(scope.view, changes)
    const reason = given.reason || 'Adopted from the existing archive'
    await appendToLedger(scope, { kind: 'adoption', reason, register: { sections } }, plan)
    await refreshOpenVersions(scope, plan)
    return { ids: plan.ids }
  }
  if (sections.length > 0) {
    await appendToLedger(scope, { kind: 'register', reason: 'Added sections for an import', register: { sections } })
  }
  const reason = given.reason || 'Imported from the existing archive'
  const proposal = await createProposal(scope, { title: `Import ${names}`, reason, editorial: false, changes })
  await submitDraft(scope, proposal)
  return { proposal: proposal.number }
}

/** An unknown ruleset is created, from the preset of its name if there is one. Null if it exists. */
async function foundingFor(tx: Db, actor: Actor, { ruleset: slug, prefix }: Input): Promise<Founding | null> {
  if (await exists(tx, slug)) return null
  if (!may(await rightsOf(tx, actor), 'administer')) {
    throw new Refusal('not-found', `There is no ruleset “${slug}”, and only an admin can create one.`)
  }
  const named = await findPreset(slug)
  const preset = named ?? blankPreset(slug, suggestPrefix(slug))
  return { slug, preset: { ...preset, prefix: prefix ?? preset.prefix }, presetName: named ? slug : null }
}

async function exists(tx: Db, slug: string): Promise<boolean> {
  return (await tx.ruleset.count({ where: { slug } })) > 0
}

/** An adoption does not wait for open proposals: those that it overtakes go back to their authors. */
async function loadKnown(tx: Db, { slug, rulings }: View, adopting: boolean): Promise<Known> {
  const revised = [...rulings.values()].filter((ruling) => ruling.revision > 1).map((ruling) => ruling.id)
  const earlier = new Map<string, Wording[]>()
  for (const { rulingId, content } of await tx.revision.findMany({ where: { rulingId: { in: revised } } })) {
    earlier.set(rulingId, [...(earlier.get(rulingId) ?? []), fromJson<Wording>(content)])
  }
  if (adopting) return { earlier, proposed: [] }

  const open = { ruleset: { slug }, state: { in: OPEN_STATES } }
  const drafts = await tx.draftChange.findMany({ where: { proposal: open }, select: { change: true } })
  const versions = await tx.proposalVersion.findMany({ where: { proposal: open }, select: { changes: true } })
  const changes = [
    ...drafts.map((row) => fromJson<Change>(row.change)),
    ...versions.flatMap((row) => fromJson<Change[]>(row.changes)),
  ]
  return { earlier, proposed: changes.flatMap((change) => ('wording' in change ? change.wording : [])) }
}
