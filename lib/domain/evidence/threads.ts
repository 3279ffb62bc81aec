import { DAY_MS } from '../dates/days'
import { indexBy } from '../index-by'
import { fold } from '../text'

/** What a message is threaded by. The strings are only compared, so they may be hashes. */
export interface Threading {
  id: string
  /** The ids in its In-Reply-To and References. */
  answers: string[]
  subject: string
  /** Its subject starts with "Re:" or the like, or it quotes another message. */
  isReply: boolean
}

export interface Threaded extends Threading {
  sentAt: string | null
}

/** A reply that only its subject places joins a thread that was alive within this time before it. */
const WINDOW = 365 * DAY_MS
/** "Re:", "AW:" or "Re[2]:", and the other prefixes: "Fwd:", "[list]" or "*** SPAM ***". */
const REPLY = /^(re|aw|antw|antwort|sv|r|rif|réf?|odp|res)\s?(\[\d+\]|\^\d+|\(\d+\))?\s?:\s*/i
const OTHER_PREFIX = /^((fwd?|wg|tr)\s?:|\[[^\]]{0,60}\]|\*{3,5} ?spam ?\*{3,5})\s*/i

/** The subject without its prefixes and list tags, and whether one of them marks a reply. */
export function readSubject(subject: string): { bare: string; key: string; isReply: boolean } {
  let bare = subject.slice(0, 1000).trim()
  let isReply = false
  for (let prefix: string | undefined = ''; prefix !== undefined; ) {
    bare = bare.slice(prefix.length)
    isReply ||= REPLY.test(bare)
    prefix = (REPLY.exec(bare) ?? OTHER_PREFIX.exec(bare))?.[0]
  }
  // Spaces are dropped because folding a long header adds them.
  return { bare, key: fold(bare).replace(/[^\p{L}\p{N}]/gu, ''), isReply }
}

/** Groups messages by their reply headers, and then each reply whose headers lead nowhere by its subject. */
export function thread<Message extends Threaded>(messages: Message[]): Message[][] {
  // Union-find: each message leads to the one that stands for its thread.
  const leaders = new Map<string, string>()
  const leaderOf = (id: string): string => {
    let leader = id
    while (leaders.has(leader)) leader = leaders.get(leader) as string
    if (leader !== id) leaders.set(id, leader)
    return leader
  }
  const join = (a: string, b: string): void => {
    if (leaderOf(a) !== leaderOf(b)) leaders.set(leaderOf(a), leaderOf(b))
  }

  const held = new Set(messages.map(({ id }) => id))
  for (const { id, answers } of messages) for (const other of answers) join(id, other)

  const inOrder = messages.toSorted((a, b) => timeOf(a) - timeOf(b))
  const isLoose = ({ id, isReply, answers }: Message): boolean =>
    (isReply || answers.length > 0) && !answers.some((other) => other !== id && held.has(other))
  for (const [subject, same] of indexBy(inOrder, (message) => [message.subject])) {
    for (const [index, message] of subject ? same.entries() : []) {
      if (!isLoose(message)) continue
      const before = same[index - 1]
      const gapTo = (other: Message): number =>
        other.sentAt && message.sentAt ? Math.abs(timeOf(other) - timeOf(message)) : 0
      // A wrong clock or zone can put a reply a little before what it answers.
      const isAfterOne = before && gapTo(before) <= WINDOW
      const answered = isAfterOne
        ? before
        : same.find((other, at) => at > index && !isLoose(other) && gapTo(other) <= DAY_MS)
      if (answered) join(message.id, answered.id)
    }
  }
  return [...indexBy(inOrder, ({ id }) => [leaderOf(id)]).values()]
}

/** A message with no date comes last. */
function timeOf({ sentAt }: Threaded): number {
  return sentAt ? Date.parse(sentAt) : Number.MAX_SAFE_INTEGER
}

/** Keeps the order by date, except that a reply never comes before what it answers, whatever its clock said. */
export function inReplyOrder<Message extends Pick<Threading, 'id' | 'answers'>>(byDate: Message[]): Message[] {
  const held = new Map(byDate.map((message) => [message.id, message]))
  const ordered = new Set<Message>()
  for (const message of byDate) {
    const chain = new Set<Message>()
    for (let ancestor: Message | undefined = message; ancestor && !ordered.has(ancestor) && !chain.has(ancestor); ) {
      chain.add(ancestor)
      ancestor = held.get(ancestor.answers.findLast((id) => held.has(id)) ?? '')
    }
    for (const member of [...chain].reverse()) ordered.add(member)
  }
  return [...ordered]
}
