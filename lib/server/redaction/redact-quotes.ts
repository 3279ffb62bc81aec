import type { EvidenceKind } from '../../domain/evidence/item'
import { t } from '../../domain/messages/message'
import { blankOut } from '../../domain/redaction/find-names'
import { type Place, type Run, recordHits } from './redaction-run'

/**
 * Redacts excerpts, comments, cases and the desk's other notes, unless it is a dry run. Gives the digests of the
 * excerpts and comments.
 */
export async function redactQuotes(run: Run): Promise<string[]> {
  const digests = [...(await redactExcerpts(run)), ...(await redactComments(run))]
  await redactCases(run)
  await redactNotes(run)
  return digests
}

/** The fields without the name, or null if none has it. */
function redactFields<Fields extends Record<string, string | null>>(
  run: Run,
  place: Place,
  fields: Fields,
  find = run.finderIn(null),
): Fields | null {
  const blanked = Object.entries(fields).map(
    ([name, text]) => [name, text && blankOut(text, recordHits(run, place, text, find))] as const,
  )
  return blanked.some(([name, text]) => text !== fields[name]) ? (Object.fromEntries(blanked) as Fields) : null
}

function deskPath({ scope }: Run, rest: string): string {
  return `/desk/rulesets/${scope.view.slug}/${rest}`
}

async function redactExcerpts(run: Run): Promise<string[]> {
  const { tx, rulesetId } = run.scope
  const digests: string[] = []
  const excerpts = await tx.excerpt.findMany({
    where: { rulesetId },
    include: { evidence: { select: { id: true, kind: true, threadId: true } } },
  })
  for (const { digest, text, speaker, evidence } of excerpts) {
    const place = {
      key: digest,
      place: t('redaction.aQuotedPassage'),
      path: evidence && deskPath(run, `evidence/${evidence.id}?pin=${digest}`),
    }
    const find = run.finderIn(evidence && { ...evidence, kind: evidence.kind as EvidenceKind })
    const fields = redactFields(run, place, { text, speaker }, find)
    if (fields) digests.push(digest)
    if (!fields || run.given.dryRun) continue
    const data = { text: fields.text, speaker: fields.speaker === speaker ? speaker : '', salt: '' }
    await tx.excerpt.update({ where: { rulesetId_digest: { rulesetId, digest } }, data })
  }
  run.report.counts.excerpts = digests.length
  return digests
}

async function redactComments(run: Run): Promise<string[]> {
  const { tx, rulesetId } = run.scope
  const digests: string[] = []
  const comments = await tx.comment.findMany({
    where: { rulesetId },
    include: { proposal: { select: { number: true } } },
  })
  for (const { id, digest, text, quote, suggestion, proposal } of comments) {
    const place = {
      key: id,
      place: t('redaction.commentProposal', { number: proposal.number }),
      path: deskPath(run, `proposals/${proposal.number}#discussion`),
    }
    const fields = redactFields(run, place, { text, quote, suggestion })
    if (fields) digests.push(digest)
    if (fields && !run.given.dryRun) await tx.comment.update({ where: { id }, data: { ...fields, salt: '' } })
  }
  run.report.counts.comments = digests.length
  return digests
}

async function redactCases(run: Run): Promise<void> {
  const { tx, rulesetId } = run.scope
  for (const { id, number, question, decision, reason } of await tx.case.findMany({ where: { rulesetId } })) {
    const place = { key: id, place: t('redaction.case', { number }), path: deskPath(run, `cases/${number}`) }
    const fields = redactFields(run, place, { question, decision, reason })
    if (fields) run.report.counts.cases++
    if (fields && !run.given.dryRun) await tx.case.update({ where: { id }, data: fields })
  }
}

async function redactNotes(run: Run): Promise<void> {
  const { tx, rulesetId } = run.scope
  for (const { ruling, cause, reason } of await tx.dismissal.findMany({ where: { rulesetId } })) {
    const place = {
      key: `${ruling} ${cause}`,
      place: t('redaction.dismissedFlag', { ruling }),
      path: deskPath(run, 'review'),
    }
    const data = redactFields(run, place, { reason })
    if (data) run.report.counts.notes++
    if (data && !run.given.dryRun) await tx.dismissal.updateMany({ where: { rulesetId, ruling, cause }, data })
  }
  for (const { words } of await tx.unansweredQuery.findMany({ where: { rulesetId } })) {
    const place = { key: words, place: t('redaction.readersSearchWhich'), path: deskPath(run, 'review/unanswered') }
    if (!redactFields(run, place, { words }, run.redactor.whole)) continue
    run.report.counts.notes++
    if (!run.given.dryRun) await tx.unansweredQuery.deleteMany({ where: { rulesetId, words } })
  }
}
