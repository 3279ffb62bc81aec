import { planChanges } from '../../domain/council/plan'
import type { ImportReport } from '../../domain/imports/report'
import { type Actor, authorise } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { listed, shorten } from '../../domain/text'
import { log } from '../audit'
import { db, transaction } from '../installation'
import { appendToLedger } from '../ledger/append'
import { createProposal } from '../proposals/proposal'
import { refreshOpenVersions } from '../proposals/refresh'
import { submitDraft } from '../proposals/submit-proposal'
import { foundRuleset } from '../rulesets/found'
import { lockInstallation, lockRuleset, type Scope } from '../scope'
import { actionOf, type Given, type ImportInput, prepareImport, requireFounder, rulesetExists } from './prepare'
import { cannotImport } from './read-files'
import { reportImport, type Stored } from './report'
import { type Understood, understand } from './understand'

/** Imports all of the files or none: into one proposal, or with `adopt` straight into the ledger. */
export async function importFiles(actor: Actor, input: ImportInput): Promise<ImportReport> {
  const { given, files, view, founding: planned } = await prepareImport(actor, input)
  if (given.dryRun)
    return reportImport(whole(await understand(db(), view, files, given)), { founding: planned, dryRun: true })

  return transaction(async (tx) => {
    if (planned) await lockInstallation(tx)
    const founding = planned && !(await rulesetExists(tx, given.ruleset)) ? planned : null
    if (founding) await requireFounder(tx, actor, given.ruleset)
    const scope = founding ? await foundRuleset(tx, actor, founding) : await lockRuleset(tx, actor, given.ruleset)
    if (founding && actor.kind === 'person') {
      await tx.membership.create({ data: { rulesetId: scope.rulesetId, personId: actor.id, role: 'archivist' } })
    } else authorise(scope.rights, actionOf(given))

    const understood = whole(await understand(tx, scope.view, files, given))
    return reportImport(understood, { ...(await store(scope, given, understood)), founding, dryRun: false })
  })
}

function whole(understood: Understood): Understood {
  const unread = understood.files.find((file) => file.problem)
  if (unread?.problem) throw new Refusal('invalid', cannotImport(unread.opened.name, unread.problem))
  return understood
}

/** The register needs no vote, so what a proposal needs of it is added at once. */
async function store(
  scope: Scope,
  given: Given,
  { changes, register }: Understood,
): Promise<Pick<Stored, 'proposal' | 'ids'>> {
  const editsRegister = Object.keys(register).length > 0
  if (changes.length === 0 && !editsRegister) return {}
  await log(scope, given.adopt ? 'import.adopt' : 'import.propose', { changes: changes.length })

  if (given.adopt && changes.length > 0) {
    const plan = planChanges(scope.view, changes)
    await appendToLedger(
      scope,
      { kind: 'adoption', reason: given.reason || 'Adopted from the existing archive', register },
      plan,
    )
    await refreshOpenVersions(scope, plan)
    return { ids: plan.ids }
  }
  if (editsRegister)
    await appendToLedger(scope, { kind: 'register', reason: 'Added to the register for an import', register })
  if (changes.length === 0) return {}

  const title = `Import ${shorten(listed(given.files.map((file) => file.name)), 180)}`
  const proposal = await createProposal(scope, {
    title,
    reason: given.reason || 'Imported from the existing archive',
    editorial: false,
    changes,
  })
  await submitDraft(scope, proposal)
  return { proposal: proposal.number }
}
