import { DAY_MS } from '../../domain/dates/days'
import { isCitable, joinParts, MAX_TEXT, type Part } from '../../domain/evidence/item'
import { readSubject, type Threaded, type Threading, thread } from '../../domain/evidence/threads'
import { Refusal } from '../../domain/refusal'
import { readUpload } from '../../formats/evidence/read-upload'
import type { ArchivedMessage } from '../../formats/mail/archive'
import type { Attachment } from '../../formats/mail/message'
import { hasUnmarkedCopy, recoverAnswers, separate } from '../../formats/mail/own-words'
import { pictureType } from '../../formats/signatures'
import { type Db, fromJson } from '../db/installation'
import { logFailure } from '../logging'
import { keyOf, type NewEvidence } from './store'

/** How many earlier messages of a thread an unmarked copy is compared with. */
const COMPARED = 20
/** Time zones differ by whole quarters of an hour. */
const ZONE_STEP_MS = 15 * 60_000
/** A reply lists all that came before it, which would grow as the square of a thread. The last ones join it as well. */
const MAX_REFERENCES = 50

interface Known extends Threaded {
  evidence: string
  key: string
  threadId: string
}

export interface PlannedMessage extends Known {
  message: ArchivedMessage
  parts: Part[]
  /** "repeat": it came earlier in this same import. */
  outcome: 'new' | 'held' | 'repeat'
}

export interface MailPlan {
  messages: Map<ArchivedMessage, PlannedMessage>
  /** Threads that are held, and that a new message joins to another. */
  merges: Map<string, string>
}

/** Finds which messages are new, and the thread of each among those that the ruleset holds. It stores nothing. */
export async function planMail(tx: Db, slug: string, messages: ArchivedMessage[]): Promise<MailPlan> {
  const held = messages.length > 0 ? await loadHeld(tx, slug) : []
  const known = new Map<string, Known>(held.map((mail) => [mail.key, mail]))
  const seen = new Set<string>()
  const planned = messages.map((message): PlannedMessage => {
    const parts = separate(message.body, message.postedOn !== undefined)
    const { key, ...threading } = identify(message, parts, known)
    const firstOutcome = known.has(key) ? 'held' : 'new'
    const outcome = seen.has(key) ? 'repeat' : firstOutcome
    const evidence = keyOf(slug, key).slice(0, 32)
    const mail = { ...threading, key, evidence, threadId: '', sentAt: message.sentAt, message, parts, outcome } as const
    seen.add(key)
    if (outcome === 'new') known.set(key, mail)
    return mail
  })

  const merges = new Map<string, string>()
  const threads = thread([...known.values()])
  for (const members of threads) {
    const [threadId = members[0]?.evidence ?? '', ...others] = new Set(members.flatMap((mail) => mail.threadId || []))
    for (const other of others) merges.set(other, threadId)
    for (const member of members) member.threadId = threadId
  }
  for (const mail of planned) mail.threadId = known.get(mail.key)?.threadId ?? ''
  await findInlineAnswers(tx, planned, threads)
  return { messages: new Map(planned.map((mail) => [mail.message, mail])), merges }
}

async function loadHeld(tx: Db, slug: string): Promise<Known[]> {
  const rows = await tx.evidence.findMany({
    where: { ruleset: { slug }, kind: 'mail' },
    select: { id: true, key: true, threadId: true, date: true, threading: true },
  })
  return rows.map(({ id, key, threadId, date, threading }) => ({
    ...fromJson<Threading>(threading),
    evidence: id,
    key: key ?? '',
    threadId,
    sentAt: date,
  }))
}

/** Ids and subjects can hold a name, so only their hashes are kept for threading. */
function identify(message: ArchivedMessage, parts: Part[], known: Map<string, Known>): Threading & { key: string } {
  const { key: subjectKey, isReply: isMarked } = readSubject(message.subject)
  // Pipermail takes the "Re:" off.
  const isReply = isMarked || parts.some(({ kind }) => kind === 'quote')
  const subject = subjectKey && keyOf(subjectKey)
  const words = joinParts(parts.filter(isCitable)).replace(/\s/g, '')
  const byContent = keyOf('mail', message.address, message.sentAt ?? '', subject, words)
  const byId = message.messageId ? keyOf('mail', message.messageId) : byContent
  // Some mailers give every message the same id. An archive's copy may have lost its zone, and so be hours apart.
  const twin = known.get(byId)
  const gap = Math.abs(Date.parse(twin?.sentAt ?? '') - Date.parse(message.sentAt ?? ''))
  const isOther = gap > DAY_MS || (gap % ZONE_STEP_MS > 0 && twin?.subject !== subject)
  const key = isOther ? byContent : byId
  const answers = message.answers.slice(-MAX_REFERENCES).map((id) => keyOf('mail', id))
  return { key, id: key, answers, subject, isReply }
}

async function findInlineAnswers(tx: Db, planned: PlannedMessage[], threads: Known[][]): Promise<void> {
  const bodies = new Map(planned.map(({ key, message }) => [key, message.body]))
  const threadOf = new Map(threads.map((members) => [members[0]?.threadId, members]))
  for (const mail of planned.filter(({ parts }) => hasUnmarkedCopy(parts))) {
    const members = threadOf.get(mail.threadId) ?? []
    const place = members.findIndex(({ key }) => key === mail.key)
    const earlier = members.filter(({ id }, at) => id === mail.answers.at(-1) || (at < place && at >= place - COMPARED))
    const missing = earlier.filter(({ key }) => !bodies.has(key)).map(({ evidence }) => evidence)
    const rows =
      missing.length > 0
        ? await tx.evidence.findMany({ where: { id: { in: missing } }, select: { key: true, parts: true } })
        : []
    for (const { key, parts } of rows) bodies.set(key ?? '', joinParts(fromJson<Part[]>(parts)))
    const earlierBodies = earlier.map(({ key }) => bodies.get(key) ?? '')
    mail.parts = recoverAnswers(mail.parts, earlierBodies)
  }
}

/** A message and its attachments, as they are stored. */
export async function evidenceOf(planned: PlannedMessage): Promise<NewEvidence[]> {
  const { message, parts, evidence, key, threadId, id, answers, subject, isReply } = planned
  const { author, address, sentAt: date } = message
  const items: NewEvidence[] = [
    {
      ...{ id: evidence, key, threadId, author, address, date, parts },
      kind: 'mail',
      title: message.subject,
      event: message.postedOn ?? '',
      text: joinParts(parts.filter(isCitable)),
      original: message.original,
      mediaType: 'message/rfc822',
      threading: { id, answers, subject, isReply },
    },
  ]
  for (const attachment of message.attachments) {
    const file = await describe(attachment)
    items.push({ kind: 'attachment', parentId: evidence, threadId, date, original: attachment.bytes, ...file })
  }
  return items
}

/** An attachment that cannot be read is kept all the same. What the sender calls its type is not trusted. */
async function describe({ name, bytes }: Attachment): Promise<Pick<NewEvidence, 'fileName' | 'mediaType' | 'text'>> {
  const fileName = name || 'attachment'
  try {
    const { mediaType, pages } = await readUpload(name, bytes)
    const text = pages.filter(Boolean).join('\n\n').slice(0, MAX_TEXT)
    // The cut may leave half of a surrogate pair.
    return { fileName, mediaType, text: text.replace(/\p{Cs}$/u, '') }
  } catch (error) {
    if (!(error instanceof Refusal)) logFailure('mail.unreadable', error)
    return { fileName, mediaType: pictureType(bytes) ?? 'application/octet-stream', text: '' }
  }
}
