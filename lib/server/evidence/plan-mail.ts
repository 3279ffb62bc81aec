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
  const known = new Map<string, Known>(held.map((own) => [own.key, own]))
  const seen = new Set<string>()
  const planned = messages.map((message): PlannedMessage => {
    const parts = separate(message.body)
    const { key, ...threading } = identify(message, parts, known)
    const outcome = seen.has(key) ? 'repeat' : known.has(key) ? 'held' : 'new'
    const evidence = keyOf(slug, key).slice(0, 32)
    const own = { ...threading, key, evidence, threadId: '', sentAt: message.sentAt, message, parts, outcome } as const
    seen.add(key)
    if (outcome === 'new') known.set(key, own)
    return own
  })

  const merges = new Map<string, string>()
  const threads = thread([...known.values()])
  for (const members of threads) {
    const [threadId = members[0]?.evidence ?? '', ...others] = new Set(members.flatMap((own) => own.threadId || []))
    for (const other of others) merges.set(other, threadId)
    for (const member of members) member.threadId = threadId
  }
  for (const own of planned) own.threadId = known.get(own.key)?.threadId ?? ''
  await findInlineAnswers(tx, planned, threads)
  return { messages: new Map(planned.map((own) => [own.message, own])), merges }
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
  const isOther = gap > DAY_MS || (gap % 900_000 > 0 && twin?.subject !== subject)
  const key = isOther ? byContent : byId
  return { key, id: key, answers: message.answers.slice(-50).map((id) => keyOf('mail', id)), subject, isReply }
}

async function findInlineAnswers(tx: Db, planned: PlannedMessage[], threads: Known[][]): Promise<void> {
  const bodies = new Map(planned.map(({ key, message }) => [key, message.body]))
  const threadOf = new Map(threads.map((members) => [members[0]?.threadId, members]))
  for (const own of planned.filter(({ parts }) => hasUnmarkedCopy(parts))) {
    const members = threadOf.get(own.threadId) ?? []
    const place = members.findIndex(({ key }) => key === own.key)
    const earlier = members.filter(({ id }, at) => id === own.answers.at(-1) || (at < place && at >= place - COMPARED))
    const missing = earlier.filter(({ key }) => !bodies.has(key)).map(({ evidence }) => evidence)
    const rows =
      missing.length > 0
        ? await tx.evidence.findMany({ where: { id: { in: missing } }, select: { key: true, parts: true } })
        : []
    for (const { key, parts } of rows) bodies.set(key ?? '', joinParts(fromJson<Part[]>(parts)))
    own.parts = recoverAnswers(
      own.parts,
      earlier.map(({ key }) => bodies.get(key) ?? ''),
    )
  }
}

/** A message and its attachments, as they are stored. */
export async function evidenceOf({
  message,
  parts,
  evidence,
  key,
  threadId,
  ...rest
}: PlannedMessage): Promise<NewEvidence[]> {
  const { author, address, sentAt: date } = message
  const items: NewEvidence[] = [
    {
      ...{ id: evidence, key, threadId, author, address, date, parts },
      kind: 'mail',
      title: message.subject,
      text: joinParts(parts.filter(isCitable)),
      original: message.original,
      mediaType: 'message/rfc822',
      threading: { id: rest.id, answers: rest.answers, subject: rest.subject, isReply: rest.isReply },
    },
  ]
  for (const attachment of message.attachments) {
    items.push({
      kind: 'attachment',
      parentId: evidence,
      threadId,
      date,
      original: attachment.bytes,
      ...(await describe(attachment)),
    })
  }
  return items
}

/** An attachment that cannot be read is kept all the same. What the sender calls its type is not trusted. */
async function describe({ name, bytes }: Attachment): Promise<Pick<NewEvidence, 'fileName' | 'mediaType' | 'text'>> {
  const fileName = name || 'attachment'
  try {
    const { mediaType, pages } = await readUpload(name, bytes)
    return {
      fileName,
      mediaType,
      text: pages
        .filter(Boolean)
        .join('\n\n')
        .slice(0, MAX_TEXT)
        .replace(/\p{Cs}$/u, ''),
    }
  } catch (error) {
    if (!(error instanceof Refusal)) logFailure('mail.unreadable', error)
    return { fileName, mediaType: pictureType(bytes) ?? 'application/octet-stream', text: '' }
  }
}
