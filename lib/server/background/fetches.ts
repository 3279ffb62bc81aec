import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { Prisma } from '../db/generated/client'
import { asJson, db, fromJson } from '../db/installation'
import { runJob } from '../jobs/run-job'
import { isStopping } from '../jobs/runner'
import type { Folder, Listed } from '../mailbox/imap'
import { MAX_MESSAGE_MEGABYTES, withFolder } from '../mailbox/imap'
import { queueFetch } from '../mailbox/keep-mailbox'
import type { Batch, Fetched } from '../mailbox/store-fetched'
import { isDatabaseAway } from '../published/current'
import { runDue } from './run-due'

/** How often a mailbox is looked into. */
const LOOK_MS = 5 * 60_000
/** What is stored at once. One message may be larger. */
const BATCH = { messages: 100, bytes: 10 * 2 ** 20 }

/** Gives each mailbox that is due a job, and starts the jobs whose time has come. */
export async function startFetches(): Promise<void> {
  if (isDatabaseAway()) return
  const rows = await db().mailbox.findMany({
    include: { ruleset: { select: { slug: true } }, job: { select: { id: true } } },
  })
  if (rows.length === 0) return
  for (const { rulesetId, ruleset, job, isPaused, reachedAt } of rows)
    if (!job && !isPaused && Date.now() - Number(reachedAt) > LOOK_MS) await queueFetch(db(), rulesetId, ruleset.slug)
  await runDue({
    kind: 'mailbox',
    work: fetchAll,
    recordFailure: (rulesetId, cause) =>
      db().mailbox.updateMany({ where: { rulesetId }, data: { lastError: asJson(cause) } }),
  })
}

/** Fetches batch after batch until nothing is left. The connection is closed while a batch is stored, which can take long. */
async function fetchAll(rulesetId: string): Promise<Date | undefined> {
  while (!isStopping()) {
    const row = await db().mailbox.findUnique({
      where: { rulesetId },
      include: { ruleset: { select: { slug: true } } },
    })
    if (!row || row.isPaused || row.secret === null) return
    const { saves } = row
    const found = await withFolder(fromJson(row.settings), row.secret, async (folder) => {
      const { uidValidity } = folder
      // Under another UIDVALIDITY the old numbers mean nothing, so the folder is read from its start.
      const uids = await folder.uidsAfter(uidValidity === row.uidValidity ? Number(row.lastUid) : 0)
      return { uidValidity, messages: await downloadSome(folder, uids.slice(0, BATCH.messages)) }
    })
    if (found.messages.length > 0) {
      await store({ ...found, ruleset: row.ruleset.slug, saves })
      continue
    }
    const done = { reachedAt: new Date(), lastError: Prisma.DbNull }
    if ((await db().mailbox.updateMany({ where: { rulesetId, saves }, data: done })).count > 0) return
  }
  return new Date()
}

/** Downloads the first of these messages, as many as make a batch. */
async function downloadSome(folder: Folder, uids: number[]): Promise<Fetched[]> {
  const listed = new Map((uids.length > 0 ? await folder.list(uids) : []).map((message) => [message.uid, message]))
  const messages: Fetched[] = []
  let bytes = 0
  for (const uid of uids) {
    const message: Listed | undefined = listed.get(uid)
    if (bytes >= BATCH.bytes) break
    if (!message) messages.push({ uid, size: 0, arrivedAt: '' })
    else if (message.size > MAX_MESSAGE_MEGABYTES * 2 ** 20)
      messages.push({ ...message, reason: msg('mailbox.tooLarge', { megabytes: MAX_MESSAGE_MEGABYTES }) })
    else {
      messages.push({ ...message, bytes: await folder.download(uid) })
      bytes += message.size
    }
  }
  return messages
}

/** A message that takes too much time or memory is left out and listed, so that it does not hold up those after it. */
async function store(batch: Batch): Promise<void> {
  try {
    await runJob('fetched-mail', { kind: 'system' }, batch)
  } catch (error) {
    const [first, ...rest] = batch.messages
    if (!(error instanceof Refusal && error.code === 'too-large') || !(first?.bytes || rest.length > 0)) throw error
    if (first && rest.length === 0)
      return store({ ...batch, messages: [{ ...first, bytes: null, reason: error.detail }] })
    for (const message of batch.messages) await store({ ...batch, messages: [message] })
  }
}
