import { joinParts } from '../../domain/evidence/item'
import { type ReportedFile, reportWarning } from '../../domain/imports/report'
import { say, t } from '../../domain/messages/message'
import type { Archive } from '../../formats/mail/archive'
import { evidenceOf, type MailPlan, type PlannedMessage } from '../evidence/plan-mail'
import { type NewEvidence, NO_ORIGINAL, storeEvidence } from '../evidence/store'
import { type Redactor, withoutRedacted } from '../redacted-names/redactor'
import type { Scope } from '../scope'
import { announceReplies } from './announce-replies'
import { NO_FINDINGS } from './target'

export async function storeMail(scope: Scope, { messages, merges }: MailPlan): Promise<void> {
  for (const [from, threadId] of merges) {
    await scope.tx.evidence.updateMany({ where: { rulesetId: scope.rulesetId, threadId: from }, data: { threadId } })
  }
  const items: NewEvidence[] = []
  const added = [...messages.values()].filter(({ outcome }) => outcome === 'new')
  for (const planned of added) items.push(...(await evidenceOf(planned)))
  await storeEvidence(scope, items)
  if (added.length > 0) await announceReplies(scope, added)
}

export async function reportMail(
  name: string,
  { messages, skipped, warnings = [] }: Archive,
  plan: MailPlan,
  redactors: Redactor[],
): Promise<ReportedFile> {
  const all = messages.map((message) => plan.messages.get(message) as PlannedMessage)
  const distinct = all.filter(({ outcome }) => outcome !== 'repeat')
  const shown = await withoutRedacted(
    distinct.map(({ evidence, message, parts }) => ({
      id: evidence,
      kind: 'mail' as const,
      original: NO_ORIGINAL,
      author: message.author,
      address: message.address,
      title: message.subject,
      text: joinParts(parts.filter((part) => part.kind === 'own')),
    })),
    redactors,
  )
  const repeats = all
    .filter(({ outcome }) => outcome === 'repeat')
    .map(({ message: { line, member, messageId, subject } }) => ({
      line,
      reason: t('import.duplicateEarlierMessage'),
      text: [member, messageId ?? subject].filter(Boolean).join(': '),
    }))
  return {
    ...NO_FINDINGS,
    name,
    kind: 'mail',
    format: 'mail',
    warnings: warnings.map(reportWarning),
    added: distinct.filter(({ outcome }) => outcome === 'new').length,
    skipped: [
      ...skipped.map((passage) => ({ line: passage.line, reason: say(passage.reason), text: passage.text })),
      ...repeats,
    ].sort((a, b) => a.line - b.line),
    messages: distinct.map(({ message, threadId, evidence, outcome }, index) => ({
      messageId: message.messageId,
      thread: threadId,
      subject: shown[index]?.title ?? '',
      author: shown[index]?.author ?? '',
      sentAt: message.sentAt,
      text: shown[index]?.text ?? '',
      line: message.line,
      evidence,
      isNew: outcome === 'new',
      attachments: message.attachments.length,
    })),
  }
}
