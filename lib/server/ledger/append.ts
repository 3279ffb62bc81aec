import type { NewTranslation } from '@/lib/domain/ledger/translation'
import { rebind } from '../../domain/builder/bind'
import { applyEntries } from '../../domain/ledger/apply-entries'
import type { EntryBody, Filing, NewErratum, NewRevision, Statement } from '../../domain/ledger/entry'
import { actorId } from '../../domain/permissions'
import { refuseProblems } from '../../domain/refusal'
import { applyEdit } from '../../domain/register/lookup'
import { asJson } from '../db/installation'
import { digestOf } from '../digest'
import { requirePictures } from '../pictures/store'
import { reportProgress } from '../progress'
import { findRedactedNames, typedInEntry } from '../redacted-names/guard'
import type { Scope } from '../scope'
import { loadCatalogues } from '../views/catalogues'
import { loadExcerpts } from '../views/excerpts'
import { withRuleTexts } from '../views/rule-texts'

/** Revisions in one statement, so that a large import is not sent at once. */
const BATCH = 500

interface Published {
  revisions: NewRevision[]
  errata: NewErratum[]
  filings?: Filing[]
  translations?: NewTranslation[]
}

/** The one way to change what readers see. It refuses to publish a redacted name. The scope must hold the ruleset's lock. */
export async function appendToLedger(
  scope: Scope,
  stated: Statement,
  { revisions, errata, filings, translations }: Published = { revisions: [], errata: [] },
): Promise<void> {
  const given = translations ? { ...stated, translations } : stated
  const { tx, rulesetId, view, now } = scope
  refuseProblems(await findRedactedNames(scope, () => typedInEntry(view, given, revisions, errata)))
  await requirePictures(scope, [given, revisions, errata])
  const statement = await withBindings(scope, filings ? { ...given, filings } : given)
  const body: EntryBody = {
    ...statement,
    revisions: revisions.map(({ ruling, number, content }) => ({ ruling, number, digest: digestOf(content) })),
    errata: errata.map(({ id, content }) => ({ id, digest: digestOf(content) })),
  }
  const sequence = view.sequence + 1
  const recordedAt = now.toISOString()
  const link = { sequence, previous: view.head, recordedAt, actor: actorId(scope.actor), body: asJson(body) }
  const hash = digestOf({ ruleset: view.slug, ...link })

  await tx.ledgerEntry.create({ data: { rulesetId, hash, ...link }, select: { sequence: true } })
  await storeRevisions(scope, sequence, revisions)
  await tx.erratum.createMany({
    data: errata.map(({ id, content }) => ({ id, rulesetId, sequence, content: asJson(content) })),
  })
  await tx.ruleset.update({ where: { id: rulesetId }, data: { sequence, head: hash } })

  const entries = [{ sequence, hash, recordedAt, statement, revisions, errata }]
  scope.view = await withRuleTexts(
    tx,
    rulesetId,
    applyEntries(view, entries, await loadExcerpts(tx, rulesetId, entries)),
  )
}

/** As one JSON value a batch, which is several times quicker than Prisma's own way with an import's thousands. */
async function storeRevisions({ tx, rulesetId }: Scope, sequence: number, revisions: NewRevision[]): Promise<void> {
  for (let from = 0; from < revisions.length; from += BATCH) {
    reportProgress('storing', from, revisions.length)
    await tx.$executeRaw`
      WITH given AS (
        SELECT * FROM jsonb_to_recordset(${JSON.stringify(revisions.slice(from, from + BATCH))}::text::jsonb)
          AS r("ruling" text, "number" int, "content" jsonb)
      ), created AS (
        INSERT INTO "Ruling" ("id", "rulesetId") SELECT "ruling", ${rulesetId}::text FROM given WHERE "number" = 1
      )
      INSERT INTO "Revision" ("rulingId", "number", "rulesetId", "sequence", "content")
      SELECT "ruling", "number", ${rulesetId}::text, ${sequence}::int, "content" FROM given`
  }
}

/** An edit of the terms binds them afresh in the same entry, whichever way it came. */
async function withBindings({ tx, view }: Scope, given: Statement): Promise<Statement> {
  if (!given.register?.terms || given.builder) return given
  const bindings = rebind(view.builder, applyEdit(view.register, given.register), await loadCatalogues(tx, view))
  return bindings.length > 0 ? { ...given, builder: { bindings } } : given
}
