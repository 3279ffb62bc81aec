import * as Y from 'yjs'
import { isEqual } from '../../domain/canonical-json'
import { changeSchema, summaryOf, summarySchema } from '../../domain/council/change'
import { refusalOfIssues } from '../../domain/input'
import { mergeUpdate } from '../../domain/live/displaced'
import { DOCUMENT_OPTIONS, readDraftPart, upgradeDocument, writeDraftPart } from '../../domain/live/document'
import { type DocumentName, type DraftPart, withoutBlanks } from '../../domain/live/fields'
import { recordMoves } from '../../domain/live/moves'
import { readDisplaced } from '../../domain/live/offers'
import { reconcile } from '../../domain/live/reconcile'
import type { Refusal } from '../../domain/refusal'
import { log } from '../audit'
import type { Proposal } from '../db/generated/client'
import { asJson, fromJson, transactionFor } from '../db/installation'
import { digestOf } from '../digest'
import { endCalls, notify } from '../notifications/notify'
import { loadChange } from '../proposals/draft-change'
import { loadOpenProposal } from '../proposals/proposal'
import { rebased } from '../proposals/revisions'
import { lockRuleset, type Scope } from '../scope'
import type { KeptWords } from './kept-words'
import { loadOutline } from './outline'

export interface StoredDocument {
  state: Uint8Array
  snapshot: Uint8Array
  saves: number
  digest: string
  /** Set only for the summary's document. */
  outline: string | undefined
  /** Why the draft could not take what the document says. The document itself is stored all the same. */
  fault: Refusal | null
}

/**
 * Merges a live document with its stored state and with whatever was written to the draft from outside, and stores the
 * result in both. It runs under the ruleset's lock, so a document is seeded once, whichever process opens it.
 * The caller has checked that `typists` may draft. `seen` is the digest that it was given last: if the draft has moved
 * since, another process may have stored their words already.
 */
export function storeDocument(
  name: DocumentName,
  typed: Uint8Array | null,
  typists: string[],
  seen?: string,
): Promise<StoredDocument> {
  return transactionFor(name.ruleset, async (tx) => {
    const scope = await lockRuleset(tx, { kind: 'system' }, name.ruleset)
    const proposal = await loadOpenProposal(scope, name.proposal)
    const { change: stored, saves } = name.key
      ? await loadChange(scope, proposal, name.key)
      : { change: summaryOf(proposal), saves: 0 }
    const where = { proposalId_key: { proposalId: proposal.id, key: name.key } }
    const row = await tx.liveDocument.findUnique({ where })

    const doc = new Y.Doc(DOCUMENT_OPTIONS)
    recordMoves(doc)
    if (row) Y.applyUpdate(doc, row.state)
    const known = Y.decodeStateVector(Y.encodeStateVector(doc))
    if (row?.digest !== digestOf(stored)) writeDraftPart(doc, row && validate(doc, stored).value, stored)
    if (typed) mergeUpdate(doc, typed)
    upgradeDocument(doc)
    reconcile(doc, known)
    const { value, fault } = validate(doc, stored)
    const [next = stored] = value && 'kind' in value ? await rebased(scope, [value]) : [value ?? stored]
    if (value) writeDraftPart(doc, value, next)

    const isEdited = !isEqual(value, stored)
    if (isEdited || (seen && seen !== digestOf(next))) await credit(scope, proposal, name.key, typists)
    const isSaved = await save(scope, proposal, stored, next, isEdited)
    const displaced = readDisplaced(doc).map(({ id, person, text }) => ({ id, person, text }))
    await tellOfDisplaced(scope, proposal, name.key, { before: fromJson(row?.displaced ?? []), now: displaced })
    const data = {
      displaced,
      state: new Uint8Array(Y.encodeStateAsUpdate(doc)),
      digest: digestOf(next),
      fault: fault?.message ?? null,
    }
    if (!row || row.digest !== data.digest || Buffer.compare(row.state, data.state) !== 0) {
      await tx.liveDocument.upsert({
        where,
        create: { ...where.proposalId_key, ...data },
        update: data,
        select: { key: true },
      })
    }
    return {
      state: data.state,
      digest: data.digest,
      snapshot: Y.encodeSnapshot(Y.snapshot(doc)),
      saves: saves + Number(isSaved),
      outline: name.key ? undefined : await loadOutline(scope, proposal),
      fault,
    }
  })
}

function validate(doc: Y.Doc, stored: DraftPart): { value: DraftPart | null; fault: Refusal | null } {
  const typed = withoutBlanks(readDraftPart(doc, stored))
  const { data, error } = 'kind' in typed ? changeSchema.safeParse(typed) : summarySchema.safeParse(typed)
  return { value: data ?? null, fault: error ? refusalOfIssues(error.issues) : null }
}

/** Notifies those whose words lost their place, until the draft keeps none. They may have closed the editor. */
async function tellOfDisplaced(
  scope: Scope,
  { id, number }: Proposal,
  key: string,
  { before, now }: Record<'before' | 'now', KeptWords[]>,
): Promise<void> {
  const onlyIn = (some: KeptWords[], others: KeptWords[]): string[] =>
    some.flatMap(({ person }) => (person && !others.some((words) => words.person === person) ? person : []))
  const newcomers = onlyIn(now, before)
  if (newcomers.length > 0) await notify(scope, 'displaced', number, newcomers)
  for (const person of new Set(onlyIn(before, now))) {
    const where = { proposalId: id, key: { not: key }, displaced: { array_contains: [{ person }] } }
    if ((await scope.tx.liveDocument.count({ where })) === 0) await endCalls(scope, ['displaced'], number, person)
  }
}

/** Everyone who typed is an author, from the same transaction as their words. */
async function credit(scope: Scope, { id, number, authors }: Proposal, key: string, typists: string[]): Promise<void> {
  const all = [...new Set([...authors, ...typists])]
  if (all.length > authors.length) await scope.tx.proposal.update({ where: { id }, data: { authors: all } })
  for (const person of typists)
    await log({ ...scope, actor: { kind: 'person', id: person } }, 'proposal.save', { proposal: number, key })
}

/** Gives whether it counted as a save. A mere rebase does not, since every reader of the draft sees it rebased. */
async function save(
  { tx }: Scope,
  { id }: Proposal,
  stored: DraftPart,
  next: DraftPart,
  isEdited: boolean,
): Promise<boolean> {
  if (isEqual(stored, next)) return false
  if (!('kind' in next)) {
    await tx.proposal.update({ where: { id }, data: next })
    return false
  }
  const data = { change: asJson(next), saves: { increment: Number(isEdited) } }
  await tx.draftChange.update({ where: { proposalId_key: { proposalId: id, key: next.key } }, data })
  return isEdited
}
