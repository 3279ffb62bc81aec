import { isTranslation, needOneApproval } from '@/lib/domain/council/translation'
import { isEqual } from '../../domain/canonical-json'
import type { Change } from '../../domain/council/change'
import { heldRegisterChange } from '../../domain/council/held-register'
import type { ImportReport } from '../../domain/imports/report'
import type { Statement } from '../../domain/ledger/entry'
import { msg, t } from '../../domain/messages/message'
import { type Actor, authorise } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import type { RegisterEdit } from '../../domain/register/items'
import { findItem } from '../../domain/register/lookup'
import { listed, oneLine, shorten } from '../../domain/text'
import { log } from '../audit'
import { db, transaction } from '../db/installation'
import { adoptChanges } from '../drafting/adopt'
import { submitDraft } from '../drafting/submit-proposal'
import { excerptsOfChanges } from '../evidence/pins'
import { appendToLedger } from '../ledger/append'
import { storePictures } from '../pictures/store'
import { createProposal } from '../proposals/proposal'
import { foundRuleset } from '../rulesets/found'
import { lockInstallation, lockRuleset, type Scope } from '../scope'
import { asksForLanguage } from './check-language'
import { importCatalogues, restoreBindings } from './import-catalogues'
import { importEvidence } from './import-evidence'
import { storeRules } from './import-rules'
import { loadKnown } from './load-known'
import { isCatalogues, isEvidence } from './open-evidence'
import { actionOf, type Given, type ImportInput, prepareImport, requireFounder, rulesetExists } from './prepare'
import { cannotImport } from './read-files'
import { reportImport, type Stored } from './report'
import { rememberSources } from './sources'
import type { Target } from './target'
import { type Understood, understand } from './understand'

/** Imports all of the files or none: into one proposal, or with `adopt` straight into the ledger. Evidence and catalogues need no vote. */
export async function importFiles(actor: Actor, input: ImportInput): Promise<ImportReport> {
  const { given, opened, files, leftOut, pictures, view, founding: planned } = await prepareImport(actor, input)
  const withTheRest = async (
    report: ImportReport,
    { files: read }: Understood,
    target: Target,
  ): Promise<ImportReport> => {
    const ofRulings = new Map(read.map((file, index) => [file.opened, report.files[index]]))
    const evidence = await importEvidence(target, opened.filter(isEvidence), given)
    const built = await importCatalogues(target, opened.filter(isCatalogues), !given.noTerms)
    const reports = opened.flatMap((file) => {
      if (isEvidence(file)) return evidence.get(file) ?? []
      if (isCatalogues(file)) return built?.files.get(file) ?? []
      return ofRulings.get(file) ?? []
    })
    return { ...report, files: reports, ...(built && { catalogues: built.report }) }
  }
  if (given.dryRun) {
    const understood = await understand(db(), view, files, given, pictures)
    // A dry run stores nothing, so it can show what was read along with its question.
    for (const file of understood.files.filter(asksForLanguage)) {
      if (file.problem) file.warnings.unshift({ line: 1, message: file.problem })
      file.problem = undefined
    }
    requireReadable(understood)
    const report = reportImport(understood, { founding: planned, dryRun: true, leftOut })
    return withTheRest(report, understood, { tx: db(), view, scope: null })
  }

  return transaction(async (tx) => {
    if (planned) await lockInstallation(tx)
    const founding = planned && !(await rulesetExists(tx, given.ruleset)) ? planned : null
    if (founding) await requireFounder(tx, actor, given.ruleset)
    const scope = founding ? await foundRuleset(tx, actor, founding) : await lockRuleset(tx, actor, given.ruleset)
    if (founding && actor.kind === 'person') {
      await tx.membership.create({ data: { rulesetId: scope.rulesetId, personId: actor.id, role: 'archivist' } })
    } else authorise(scope.rights, actionOf(given))

    if (!founding && (given.previewed ?? scope.view.sequence) !== scope.view.sequence)
      throw new Refusal('conflict', msg('import.rulesetChangedSince'))

    const understood = requireReadable(await understand(tx, scope.view, files, given, pictures))
    await storePictures(scope, understood.pictures)
    await holdDatasetExcerpts(scope, understood)
    const report = reportImport(understood, {
      ...(await store(scope, given, understood)),
      founding,
      dryRun: false,
      leftOut,
    })
    await rememberSources(scope, understood.files)
    for (const file of files) if (file.holds === 'dataset') await restoreBindings(scope, file.dataset)
    return withTheRest(report, understood, { tx, view: scope.view, scope })
  })
}

function requireReadable(understood: Understood): Understood {
  const unread = understood.files.find((file) => file.problem)
  if (unread?.problem) throw new Refusal('invalid', cannotImport(unread.opened.name, unread.problem))
  return understood
}

function reasonOfEdit({ reason }: Given, { changes, terms, printing, view }: Understood): Statement['reason'] {
  if (reason && changes.length === 0) return reason
  if (!printing) return terms.size > 0 ? msg('reason.importedTerms') : msg('reason.addedForImport')
  const { publication, name } = printing.numbering
  return msg('reason.importedPrinting', { name, book: findItem(view.register.publications, publication)?.name })
}

/** Nothing, where an open proposal has these very items already. */
async function registerChange({ tx, view }: Scope, items: RegisterEdit): Promise<Change | []> {
  const change = heldRegisterChange(view.register, items)
  const { proposed } = await loadKnown(tx, view, false)
  return proposed.some((other) => isEqual(other, change)) ? [] : change
}

/** A dataset brings what readers see of its pinned passages, without the evidence behind them. */
async function holdDatasetExcerpts({ tx, rulesetId }: Scope, { files, changes }: Understood): Promise<void> {
  const used = new Set(excerptsOfChanges(changes))
  const rulings = files.flatMap(({ opened }) => (opened.holds === 'dataset' ? opened.dataset.rulings : []))
  const excerpts = rulings.flatMap(({ citations }) =>
    citations.flatMap(({ excerpt }) => (excerpt && used.has(excerpt.id) ? excerpt : [])),
  )
  if (excerpts.length === 0) return
  const data = excerpts.map(({ id, text, speaker }) => ({
    rulesetId,
    digest: id,
    salt: '',
    field: 'text',
    start: 0,
    isPublic: text !== null,
    text: oneLine(text ?? ''),
    speaker: oneLine(speaker ?? ''),
  }))
  await tx.excerpt.createMany({ data, skipDuplicates: true })
}

/** The register needs no vote, so what a proposal needs of it is added at once, unless the proposal has a day to wait for. */
async function store(scope: Scope, given: Given, understood: Understood): Promise<Pick<Stored, 'proposal' | 'ids'>> {
  const { register, files, printing } = understood
  const { notBefore } = given
  const editsRegister = Object.keys(register).length > 0
  const numbering = printing && !printing.isHeld ? printing.numbering : undefined
  const waiting = notBefore && editsRegister ? [await registerChange(scope, register)].flat() : []
  const changes = [...waiting, ...understood.changes]
  if (changes.length === 0 && !numbering && (!editsRegister || notBefore)) return {}
  await log(scope, given.adopt ? 'import.adopt' : 'import.propose', { changes: changes.length })
  if (printing && numbering) await storeRules(scope, printing)
  if (given.adopt && changes.length > 0) {
    const reason = given.reason || msg('reason.adoptedArchive')
    return { ids: await adoptChanges(scope, changes, { reason, register, numbering }) }
  }
  if (!notBefore && (editsRegister || numbering))
    await appendToLedger(scope, { kind: 'register', reason: reasonOfEdit(given, understood), register, numbering })
  if (changes.length === 0) return {}

  const title = t('import.proposalTitle', {
    list: shorten(listed(new Set(files.map(({ opened }) => opened.source?.container ?? opened.name))), 180),
  })
  const reason =
    given.reason || t(changes.every(isTranslation) ? 'import.importedTranslations' : 'import.importedFromExisting')
  const proposal = await createProposal(scope, {
    title,
    reason,
    editorial: needOneApproval(scope.view, changes),
    notBefore,
    changes,
  })
  await submitDraft(scope, proposal)
  return { proposal: proposal.number }
}
