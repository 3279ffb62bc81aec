import type { EvidenceKind } from '../../domain/evidence/item'
import { blankOut } from '../../domain/evidence/redact'
import { note, type Run } from './redaction-run'

/** Redacts excerpts, comments and cases, unless it is a dry run. Gives the digests of the excerpts and comments. */
export async function redactQuotes(run: Run): Promise<string[]> {
  const { tx, rulesetId } = run.scope
  const { finderIn, given, report } = run
  const changed = <Fields extends Record<string, string | null>>(
    fields: Fields,
    find = finderIn(null),
  ): Fields | null => {
    const hits = Object.values(fields).reduce((sum, text) => sum + note(run, text ?? '', find), 0)
    const blanked = Object.entries(fields).map(([name, text]) => [name, text && blankOut(text, find(text))])
    return hits > 0 ? Object.fromEntries(blanked) : null
  }

  const digests: string[] = []
  const excerpts = await tx.excerpt.findMany({
    where: { rulesetId },
    include: { evidence: { select: { kind: true, threadId: true } } },
  })
  for (const { digest, text, speaker, evidence } of excerpts) {
    const fields = changed(
      { text, speaker },
      finderIn(evidence && { ...evidence, kind: evidence.kind as EvidenceKind }),
    )
    if (fields) digests.push(digest)
    if (!fields || given.dryRun) continue
    const data = { text: fields.text, speaker: fields.speaker === speaker ? speaker : '', salt: '' }
    await tx.excerpt.update({ where: { rulesetId_digest: { rulesetId, digest } }, data })
  }
  report.counts.excerpts = digests.length

  for (const { id, digest, text, quote, suggestion } of await tx.comment.findMany({ where: { rulesetId } })) {
    const fields = changed({ text, quote, suggestion })
    if (fields) report.counts.comments++
    if (fields) digests.push(digest)
    if (fields && !given.dryRun) await tx.comment.update({ where: { id }, data: { ...fields, salt: '' } })
  }
  for (const { id, question, decision, reason } of await tx.case.findMany({ where: { rulesetId } })) {
    const fields = changed({ question, decision, reason })
    if (fields) report.counts.cases++
    if (fields && !given.dryRun) await tx.case.update({ where: { id }, data: fields })
  }
  return digests
}
