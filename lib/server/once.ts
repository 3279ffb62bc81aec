import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
import { type Db, db, type Opening, openings, type Submission } from './db/installation'
import { sha256 } from './digest'
import { explain } from './failure'

// A retry comes within a day. Larger answers are not kept, so that the table stays small.
const KEPT_MS = 24 * 60 * 60_000
const MAX_ANSWER_BYTES = 1024 * 1024
/** A repeat polls for the first answer, which is stored just after the write. */
const POLL_MS = 100
const MAX_POLLS = 10
// The usual sizes for AES-GCM.
const NONCE_BYTES = 12
const TAG_BYTES = 16

/**
 * Does a write once, however often it is sent with this key, and gives a repeat the first answer. The key must hold
 * something that only its sender knows. The answer must be plain JSON. Where the key does not cover what is sent,
 * `request` does, and a repeat with another request is refused.
 */
export async function once<Answer>(key: string, write: () => Promise<Answer>, request?: string): Promise<Answer> {
  const id = sha256(`id ${key}`)
  const digest = request === undefined ? null : sha256(`request ${key} ${request}`)
  if ((await db().submission.count({ where: { id } })) > 0) return firstAnswer(id, key, digest)
  const submission = { id, request: digest }
  const opening: Opening = { submission, run: (tx) => recordSubmission(tx, submission) }
  try {
    const answer = await openings.run(opening, write)
    // The write stands whether or not its answer can be kept.
    if (!opening.run) await keepAnswer(id, key, answer).catch(explain)
    return answer
  } catch (error) {
    const isRepeat = error instanceof Refusal && error.detail.code === 'common.sentBeforeStored'
    if (isRepeat) return firstAnswer(id, key, digest)
    throw error
  }
}

/** Stores a submission in its write's transaction, or refuses a repeat. It waits for a twin that is under way. */
export async function recordSubmission(tx: Db, submission: Submission): Promise<void> {
  if ((await tx.submission.createMany({ data: submission, skipDuplicates: true })).count === 0) throw storedAlready()
}

export async function forgetSubmissions(): Promise<void> {
  await db().submission.deleteMany({ where: { storedAt: { lt: new Date(Date.now() - KEPT_MS) } } })
}

function storedAlready(): Refusal {
  return new Refusal('conflict', msg('common.sentBeforeStored'))
}

/** Encrypted, since it may hold a link's secret. */
async function keepAnswer(id: string, key: string, answer: unknown): Promise<void> {
  const plain = Buffer.from(JSON.stringify({ answer }))
  if (plain.length > MAX_ANSWER_BYTES) return
  const nonce = randomBytes(NONCE_BYTES)
  const cipher = createCipheriv('aes-256-gcm', secretOf(key), nonce)
  const sealed = Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()])
  await db().submission.updateMany({ where: { id }, data: { answer: sealed } })
}

async function firstAnswer<Answer>(id: string, key: string, request: string | null): Promise<Answer> {
  for (let polls = 0; polls < MAX_POLLS; polls++) {
    const first = await db().submission.findUnique({ where: { id } })
    if (first?.request && first.request !== request) throw new Refusal('conflict', msg('common.idempotencyKeyUsed'))
    const sealed = first?.answer
    if (sealed) {
      const cipher = createDecipheriv('aes-256-gcm', secretOf(key), sealed.subarray(0, NONCE_BYTES))
      cipher.setAuthTag(sealed.subarray(-TAG_BYTES))
      const plain = Buffer.concat([cipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), cipher.final()])
      return JSON.parse(String(plain)).answer
    }
    await sleep(POLL_MS)
  }
  throw storedAlready()
}

function secretOf(key: string): Buffer {
  return createHash('sha256').update(`secret ${key}`).digest()
}
