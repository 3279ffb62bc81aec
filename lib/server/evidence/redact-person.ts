import type { z } from 'zod'
import { termsFor } from '../../domain/evidence/redact'
import { parseInput } from '../../domain/input'
import { type Actor, actorId } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { toPlainText } from '../../domain/richtext/plain-text'
import type { Wording } from '../../domain/rulings/content'
import { log } from '../audit'
import { newSecret } from '../digest'
import { asJson } from '../installation'
import { appendToLedger } from '../ledger/append'
import { loadDraft, OPEN_STATES } from '../proposals/proposal'
import { writeRuleset } from '../scope'
import { spareNamesakes } from './namesakes'
import { findEvidence, rewrite } from './redact-evidence'
import { redactQuotes } from './redact-quotes'
import { type RedactionReport, type Run, redactSchema } from './redaction-run'
import { redactorOf, sealWith } from './redactor'

/** Takes a person's name and addresses out of all that is private, originals included. It cannot be undone. */
export async function redactPerson(actor: Actor, input: z.input<typeof redactSchema>): Promise<RedactionReport> {
  const given = parseInput(redactSchema, input)
  return writeRuleset(actor, given.ruleset, 'redact', async (scope) => {
    const salt = newSecret()
    const terms = termsFor(given, sealWith(salt))
    if (terms.length === 0) throw invalid('name', 'The name has no word to look for.')
    const redactor = redactorOf(terms, salt)
    const { namesakes, finderIn } = await spareNamesakes(scope, redactor)
    const counts = { evidence: 0, excerpts: 0, comments: 0, cases: 0 }
    const report: RedactionReport = {
      counts,
      namesakes,
      spellings: [],
      otherAddresses: [],
      files: [],
      unread: [],
      rulings: [],
      proposals: [],
    }
    const run: Run = { scope, redactor, finderIn, given, report }

    const evidence = await findEvidence(run)
    const digests = await redactQuotes(run)
    report.rulings = rulingsNaming(run)
    report.proposals = await draftsNaming(run)
    if (given.dryRun) return { ...report, spellings: report.spellings.sort((a, b) => b.count - a.count) }

    const { tx, rulesetId, now } = scope
    const { id } = await tx.redaction.create({
      data: { rulesetId, redactedBy: actorId(actor), redactedAt: now, salt, terms: asJson(terms), counts },
    })
    for (const item of evidence) await rewrite(run, item)
    await dropMailTo(run)
    const dissents = await tx.comment.findMany({
      where: { rulesetId, vote: { isDissent: true }, proposal: { state: 'enacted' } },
      select: { digest: true },
    })
    const published = digests.filter(
      (digest) => scope.view.excerpts.has(digest) || dissents.some((own) => own.digest === digest),
    )
    if (published.length > 0) {
      await appendToLedger(scope, {
        kind: 'redaction',
        reason: 'Redacted a name from quoted passages',
        redacted: published,
      })
    }
    await log(scope, 'evidence.redact', { redaction: id, ...counts, items: evidence })
    return { ...report, spellings: [], otherAddresses: [] }
  })
}

function wordsOf({ question, answer, note, citations }: Wording): string {
  return [question, toPlainText(answer), toPlainText(note), ...citations.map(({ text }) => text)].join('\n')
}

function rulingsNaming({ scope, redactor }: Run): string[] {
  return [...scope.view.rulings.values()].flatMap(({ id, content }) =>
    redactor.whole(wordsOf(content)).length > 0 ? id : [],
  )
}

async function draftsNaming({ scope, redactor }: Run): Promise<number[]> {
  const naming: number[] = []
  const where = { rulesetId: scope.rulesetId, state: { in: OPEN_STATES } }
  for (const proposal of await scope.tx.proposal.findMany({ where, orderBy: { number: 'asc' } })) {
    const { title, reason, changes } = await loadDraft(scope, proposal)
    const texts = [title, reason, ...changes.flatMap((change) => ('wording' in change ? wordsOf(change.wording) : []))]
    if (texts.some((text) => redactor.whole(text).length > 0)) naming.push(proposal.number)
  }
  return naming
}

/** The answer to a reader's question may still wait in the outbox, with their address. */
async function dropMailTo({ scope: { tx }, redactor }: Run): Promise<void> {
  const waiting = await tx.outgoingMail.findMany({
    where: { NOT: { body: { contains: '/join/' } } },
    select: { id: true, recipient: true },
  })
  const theirs = waiting.filter(({ recipient }) => redactor.whole(recipient).length > 0)
  await tx.outgoingMail.deleteMany({ where: { id: { in: theirs.map(({ id }) => id) } } })
}
