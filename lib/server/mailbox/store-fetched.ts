import { readOneMessage } from '@/lib/formats/mail/archive'
import type { Message } from '../../domain/messages/message'
import type { ArchivedMessage } from '../../formats/mail/archive'
import { log } from '../audit'
import { asJson, fromJson, transactionFor } from '../db/installation'
import { planMail } from '../evidence/plan-mail'
import { storeMail } from '../imports/import-mail'
import { lockRuleset } from '../scope'
import { slugKey } from '../views/load-view'
import type { Listed } from './imap'

const MAX_SKIPPED = 20

/** A message that is in the mailbox, and is no evidence. */
export interface SkippedMessage {
  arrivedAt: string
  reason: Message
}

/** It has its bytes, or the reason why it is left out, or neither if it has been deleted. */
export interface Fetched extends Listed {
  bytes?: Uint8Array | null
  reason?: Message
}

export interface Batch {
  ruleset: string
  /** The mailbox's count of saves. If that has moved on, nothing is stored. */
  saves: number
  uidValidity: string
  messages: Fetched[]
}

/**
 * Stores messages as evidence, and moves the mailbox's cursor past them in the same transaction. One that the ruleset
 * holds already adds nothing, so a folder may be read again from its start.
 */
export async function storeFetched({ ruleset, saves, uidValidity, messages }: Batch): Promise<void> {
  const read: ArchivedMessage[] = []
  const skipped: SkippedMessage[] = []
  for (const { bytes, arrivedAt, reason } of messages) {
    const archive = bytes && (await readOneMessage(bytes))
    read.push(...(archive?.messages ?? []))
    const cause = reason ?? (archive?.messages.length === 0 ? archive.skipped[0]?.reason : undefined)
    if (cause) skipped.push({ arrivedAt, reason: cause })
  }

  return transactionFor(slugKey(ruleset), async (tx) => {
    const scope = await lockRuleset(tx, { kind: 'system' }, ruleset)
    const { rulesetId } = scope
    const mailbox = await tx.mailbox.findFirst({ where: { rulesetId, saves, isPaused: false } })
    if (!mailbox) return
    const plan = await planMail(tx, ruleset, read)
    await storeMail(scope, plan)
    const added = [...plan.messages.values()].filter(({ outcome }) => outcome === 'new').length
    // A folder that is read again has the same ones to leave out.
    const listed = new Map(
      [...fromJson<SkippedMessage[]>(mailbox.skipped), ...skipped].map((one) => [
        JSON.stringify([one.arrivedAt, one.reason.code]),
        one,
      ]),
    )
    await tx.mailbox.update({
      where: { rulesetId },
      data: {
        uidValidity,
        lastUid: messages.at(-1)?.uid,
        added: { increment: added },
        skipped: asJson([...listed.values()].slice(-MAX_SKIPPED)),
      },
    })
    if (added > 0) await log(scope, 'evidence.import', { added })
  })
}
