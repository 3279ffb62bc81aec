import { msg } from '../../domain/messages/message'
import { db } from '../db/installation'
import { digestOf, digestWith, sha256 } from '../digest'
import { withOriginals } from '../evidence/originals'
import { loadPicture } from '../pictures/store'
import { ALTERED, type Check } from './check'

/** What the ledger knows only by a digest. A redacted comment or passage has lost its salt, and cannot be checked. */
export async function checkPrivate(check: Check): Promise<void> {
  const { ruleset, report } = check
  const where = { rulesetId: ruleset.id, salt: { not: '' } }
  await checkOriginals(check)

  const comments = await db().comment.findMany({ where, include: { proposal: { select: { number: true } } } })
  for (const { id, salt, text, digest, proposal } of comments)
    if (digestWith(salt, text) !== digest)
      report(msg('verify.commentProposal', { id, number: proposal.number }), ALTERED)
  for (const { salt, text, speaker, isPublic, digest } of await db().excerpt.findMany({ where }))
    if (digestWith(salt, JSON.stringify([text, speaker, isPublic])) !== digest)
      report(msg('verify.thePinnedPassage', { digest }), ALTERED)
  for (const { id, content, digest } of await db().catalogue.findMany({ where: { rulesetId: ruleset.id } }))
    if (digestOf(content) !== digest) report(msg('verify.theCatalogue', { id }), ALTERED)
  for (const { digest, rules } of await db().ruleText.findMany({ where: { rulesetId: ruleset.id } }))
    if (digestOf(rules) !== digest) report(msg('verify.theRuleText', { digest }), ALTERED)
  for (const { name } of await db().picture.findMany({ where: { rulesetId: ruleset.id }, select: { name: true } }))
    if (!name.startsWith(sha256(await loadPicture(db(), ruleset.id, name))))
      report(msg('verify.thePicture', { name }), ALTERED)
}

async function checkOriginals({ ruleset, checked, report }: Check): Promise<void> {
  for await (const rows of withOriginals(db(), ruleset.id, 'checking')) {
    for (const { id, kind, title, fileName, original, salt, digest, redactedDigest } of rows) {
      const isWhole = salt ? digestWith(salt, original) === digest : sha256(original) === redactedDigest
      if (!isWhole) report(msg('verify.original', { kind, fileName: fileName || title, id }), ALTERED)
      checked.originals++
    }
  }
}
