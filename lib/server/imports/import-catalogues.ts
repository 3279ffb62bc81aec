import { rebind } from '../../domain/builder/bind'
import { type Catalogue, countElements, indexCatalogues, KIND_LABELS, systemOf } from '../../domain/builder/catalogue'
import { nearMatches } from '../../domain/builder/near'
import { planCatalogues } from '../../domain/builder/plan-import'
import type { Dataset } from '../../domain/dataset/schema'
import { type ImportReport, type ReportedFile, reportWarning } from '../../domain/imports/report'
import type { HeldCatalogue } from '../../domain/ledger/builder-state'
import { msg, t } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { listed, oneLine, shorten } from '../../domain/text'
import { log } from '../audit'
import { asJson } from '../db/installation'
import { digestOf } from '../digest'
import { appendToLedger } from '../ledger/append'
import type { Scope } from '../scope'
import { loadCatalogues } from '../views/catalogues'
import type { OpenCatalogues } from './open-evidence'
import { cannotImport } from './read-files'
import type { Target } from './target'

interface Imported {
  files: Map<OpenCatalogues, ReportedFile>
  report: NonNullable<ImportReport['catalogues']>
}

/** Imports catalogues with no vote. Each replaces the one with its id. Gives a report, or null if there are none. */
export async function importCatalogues(
  target: Target,
  files: OpenCatalogues[],
  addsTerms: boolean,
): Promise<Imported | null> {
  if (files.length === 0) return null
  const { tx, scope } = target
  const view = scope?.view ?? target.view
  const incoming = distinctCatalogues(files)
  const changed = [...incoming.values()].filter(
    ({ held }) => held.digest !== view.builder.catalogues.get(held.id)?.digest,
  )
  const before = await loadCatalogues(tx, view)
  const after = indexCatalogues([
    ...before.files.filter(({ id }) => !incoming.has(id)),
    ...[...incoming.values()].map(({ catalogue }) => catalogue),
  ])
  const { terms, bindings, drift, view: planned } = planCatalogues(view, before, after, addsTerms)

  if (scope && changed.length + terms.length + bindings.length > 0) {
    const { rulesetId } = scope
    await tx.catalogue.deleteMany({ where: { rulesetId, id: { in: changed.map(({ held }) => held.id) } } })
    await tx.catalogue.createMany({
      data: changed.map(({ held: { id, digest }, catalogue }) => ({
        rulesetId,
        id,
        digest,
        content: asJson(catalogue),
      })),
    })
    await appendToLedger(scope, {
      kind: 'register',
      reason: msg('reason.importedCatalogues', {
        list: shorten(listed([...incoming.values()].map(({ held }) => held.name)), 300),
      }),
      ...(terms.length > 0 && { register: { terms } }),
      builder: { catalogues: changed.map(({ held }) => held), bindings, drift },
    })
    await log(scope, 'builder.import', { catalogues: changed.length })
  }

  const mainSystem = systemOf(after.files)?.id
  const reportOn = ({ name, read }: OpenCatalogues): ReportedFile => ({
    name,
    kind: 'catalogue',
    format: 'battlescribe',
    entries: [],
    skipped: read.flatMap(({ catalogue, nameless }) =>
      nameless > 0
        ? {
            line: 1,
            reason: t('import.noIdNothing'),
            text: t('import.elementsOf', { count: nameless, name: catalogue.name }),
          }
        : [],
    ),
    warnings: read
      .flatMap(({ catalogue: { id, name, system, revision } }) => [
        system.id !== mainSystem && msg('import.anotherGameSystem', { name }),
        revision < (view.builder.catalogues.get(id)?.revision ?? 0) && msg('import.replacesLaterRevision', { name }),
      ])
      .flatMap((message) => (message ? reportWarning({ line: 1, message }) : [])),
    catalogues: read.map(({ catalogue }) => {
      const { id, revision } = catalogue
      const isChanged = changed.some(({ held }) => held.id === id)
      const change = view.builder.catalogues.has(id) ? 'amended' : 'created'
      const outcome = isChanged ? change : 'unchanged'
      return { id, name: catalogue.name, revision, outcome, ...countElements([catalogue]) }
    }),
  })
  const labelled = drift.map((element) => ({ ...element, kind: KIND_LABELS[element.kind] }))
  return {
    files: new Map(files.map((file) => [file, reportOn(file)])),
    report: {
      ...countElements([...incoming.values()].map(({ catalogue }) => catalogue)),
      boundTerms: [...planned.builder.bindings.values()].filter(({ ids }) => ids.length > 0).length,
      addedTerms: terms.map(({ name }) => name),
      nearMatches: nearMatches(planned, after).length,
      renamed: labelled.filter(({ now }) => now !== null),
      vanished: labelled.filter(({ now }) => now === null),
    },
  }
}

function distinctCatalogues(
  files: OpenCatalogues[],
): Map<string, { held: HeldCatalogue; catalogue: Catalogue; file: string }> {
  const byId: ReturnType<typeof distinctCatalogues> = new Map()
  for (const { name: file, read } of files) {
    for (const { catalogue } of read) {
      const { elements: _elements, ...head } = catalogue
      const held = { ...head, digest: digestOf(catalogue) }
      const twin = byId.get(head.id)
      if (twin && twin.held.digest !== held.digest)
        throw new Refusal(
          'invalid',
          cannotImport(file, msg('import.anotherVersionCatalogue', { file: twin.file, name: head.name })),
        )
      byId.set(head.id, { held, catalogue, file })
    }
  }
  return byId
}

/** A dataset has its terms' ids but not the catalogues, so they count as confirmed, for each term that has no binding yet. */
export async function restoreBindings(scope: Scope, { terms }: Dataset): Promise<void> {
  const { builder, register } = scope.view
  const choices = terms
    .filter(({ id, catalogueIds }) => catalogueIds.length > 0 && register.terms.has(id) && !builder.bindings.has(id))
    .map(({ id, catalogueIds }) => ({ term: id, ids: catalogueIds.map(oneLine), choice: 'confirmed' as const }))
  if (choices.length === 0) return
  const bindings = rebind(builder, register, await loadCatalogues(scope.tx, scope.view), choices)
  await appendToLedger(scope, { kind: 'register', reason: msg('reason.boundAsInDataset'), builder: { bindings } })
}
