import type { z } from 'zod'
import { parseInput } from '../../domain/input'
import type { Mask } from '../../domain/ledger/masks'
import { type Message, msg, say } from '../../domain/messages/message'
import { type Actor, actorId } from '../../domain/permissions'
import { termsFor } from '../../domain/redaction/find-names'
import { invalid, Refusal } from '../../domain/refusal'
import { log } from '../audit'
import { asJson, fromJson } from '../db/installation'
import { digestOf, newSecret } from '../digest'
import { appendToLedger } from '../ledger/append'
import type { StoredLetter } from '../notifications/outbox'
import { reportProgress } from '../progress'
import { redactorOf, sealWith } from '../redacted-names/redactor'
import { type Scope, writeRuleset } from '../scope'
import { spareNamesakes } from './namesakes'
import { findEvidence, rewrite } from './redact-evidence'
import { findMasks } from './redact-ledger'
import { redactQuotes } from './redact-quotes'
import { type RedactionReport, type Run, redactSchema } from './redaction-run'
import { listStays } from './redaction-stays'

/**
 * Takes a person's name and addresses out of all that is private, originals included, and hides them in the free text
 * that readers see. The report lists where they stay. It cannot be undone.
 */
export async function redactPerson(actor: Actor, input: z.input<typeof redactSchema>): Promise<RedactionReport> {
  const given = parseInput(redactSchema, input)
  return writeRuleset(actor, given.ruleset, 'redact', async (scope) => {
    const { tx, rulesetId, view, now } = scope
    const salt = newSecret()
    const terms = termsFor(given, sealWith(salt))
    if (terms.length === 0) throw invalid('name', msg('redaction.nameNoWord'))
    const redactor = redactorOf(terms, salt)
    const { namesakes, finderIn } = await spareNamesakes(scope, redactor)
    const report = blankReport(namesakes)
    const spared = new Set(given.spare)
    const run: Run = { scope, redactor, finderIn, given, report, spared, hits: new Map(), phrases: new Set() }

    const evidence = await findEvidence(run)
    const digests = await redactQuotes(run)
    const entries = [...view.ledger]
    const masks = findMasks(run, entries)
    await listStays(run, entries)
    report.stamp = digestOf([...run.hits.keys()].sort())
    if (given.dryRun)
      return { ...report, hits: [...run.hits.values()], spellings: report.spellings.sort((a, b) => b.count - a.count) }
    // A refusal takes back what has been rewritten so far.
    if ((given.previewed ?? report.stamp) !== report.stamp || given.spare.some((id) => !run.hits.has(id)))
      throw new Refusal('conflict', msg('redaction.namesHitsNot'))

    const { counts } = report
    const phrases = [...run.phrases].map(sealWith(salt))
    const { id } = await tx.redaction.create({
      data: {
        rulesetId,
        redactedBy: actorId(actor),
        redactedAt: now,
        salt,
        terms: asJson(terms),
        spared: phrases,
        counts,
      },
    })
    for (const [index, item] of evidence.entries()) {
      reportProgress('storing', index, evidence.length)
      await rewrite(run, item)
    }
    await clearJobs(run)
    await tellReaders(scope, digests, masks)
    await log(scope, 'evidence.redact', { redaction: id, ...counts, items: evidence })
    return { ...report, spellings: [], otherAddresses: [] }
  })
}

function blankReport(namesakes: string[]): RedactionReport {
  return {
    counts: { evidence: 0, excerpts: 0, comments: 0, cases: 0, entries: 0, notes: 0 },
    hits: [],
    stamp: '',
    stays: [],
    namesakes,
    spellings: [],
    otherAddresses: [],
    files: [],
    unread: [],
    rulings: [],
    proposals: [],
  }
}

/** Whatever changes for readers is a ledger entry, which every cache and follower then picks up. */
async function tellReaders(scope: Scope, digests: string[], masks: Mask[]): Promise<void> {
  const dissents = await scope.tx.comment.findMany({
    where: { rulesetId: scope.rulesetId, vote: { isDissent: true }, proposal: { state: 'enacted' } },
    select: { digest: true },
  })
  const redacted = digests.filter(
    (digest) => scope.view.excerpts.has(digest) || dissents.some((dissent) => dissent.digest === digest),
  )
  if (redacted.length + masks.length === 0) return
  await appendToLedger(scope, {
    kind: 'redaction',
    reason: masks.length > 0 ? msg('reason.redactedName') : msg('reason.redactedPassages'),
    redacted,
    ...(masks.length > 0 && { masks }),
  })
}

/** The answer to a reader's question may still wait with their address, and a failed job's cause may quote a file. */
async function clearJobs({ scope: { tx, view }, redactor }: Run): Promise<void> {
  const waiting = await tx.job.findMany({ where: { kind: 'mail', linkId: null }, select: { id: true, letter: true } })
  const theirs = waiting.filter(({ letter }) => redactor.whole(fromJson<StoredLetter>(letter).recipient).length > 0)
  const failed = await tx.job.findMany({ where: { ruleset: view.slug, state: 'failed' } })
  const quoting = failed.filter(({ lastError }) => redactor.all(say(fromJson<Message>(lastError))).length > 0)
  await tx.job.deleteMany({ where: { id: { in: [...theirs, ...quoting].map(({ id }) => id) } } })
}
