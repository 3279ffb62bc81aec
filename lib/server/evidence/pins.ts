import type { Change } from '../../domain/council/change'
import type { TextField } from '../../domain/evidence/item'
import { type Pin, publicPart } from '../../domain/evidence/pin'
import { msg } from '../../domain/messages/message'
import { REDACTED } from '../../domain/redaction/find-names'
import { invalid } from '../../domain/refusal'
import { excerptsIn } from '../../domain/rulings/content'
import type { Evidence } from '../db/generated/client'
import type { Scope } from '../scope'
import { loadThreads } from './item'

export type Pins = Partial<Record<string, Pin>>

export function excerptsOfChanges(changes: Change[]): string[] {
  return excerptsIn(changes.flatMap((change) => ('wording' in change ? change.wording : [])))
}

/** Gives the pinned passages by digest. One that the ruleset does not hold is left out. */
export async function loadPins(scope: Scope, digests: string[]): Promise<Pins> {
  if (digests.length === 0) return {}
  const rows = await scope.tx.excerpt.findMany({
    where: { rulesetId: scope.rulesetId, digest: { in: digests } },
    include: {
      evidence: {
        select: { id: true, kind: true, threadId: true, author: true, address: true, printing: true },
      },
    },
  })
  const pins: Pins = {}
  for (const { digest, text, speaker, isPublic, field, start, evidence } of rows) {
    const publicShowing = speaker ? 'named' : 'passage'
    pins[digest] = {
      digest,
      showing: isPublic ? publicShowing : 'nothing',
      passage: evidence && { evidence: evidence.id, field: field as TextField, start, text },
      author: evidence?.author.includes(REDACTED) ? '' : (evidence?.author ?? ''),
      publication: evidence?.printing?.publication ?? null,
      later: evidence && (await laterMessage(scope, evidence)),
      excerpt: publicPart({ text, speaker, isPublic }),
    }
  }
  return pins
}

type Mail = Pick<Evidence, 'id' | 'kind' | 'threadId' | 'author' | 'address'>

/**
 * Finds the sender's last later message in the thread. The name counts first: one person may write from two addresses,
 * and a list may give all its senders one.
 */
async function laterMessage(scope: Scope, { id, kind, threadId, author, address }: Mail): Promise<Pin['later']> {
  if (kind !== 'mail' || author.includes(REDACTED)) return null
  const items = (await loadThreads(scope, [threadId])).flatMap((thread) => thread.items)
  const rows = items.slice(items.findIndex((item) => item.id === id) + 1).reverse()
  const shareAWord = (other: string): boolean =>
    !other || !author || other.split(/[ ,]+/).some((word) => author.includes(word))
  const later = rows.find(
    (row) => (author && row.author === author) || (address && row.address === address && shareAWord(row.author)),
  )
  return later ? { evidence: later.id, date: later.date } : null
}

export async function requireExcerpts({ tx, rulesetId }: Scope, changes: Change[]): Promise<void> {
  const digests = excerptsOfChanges(changes)
  if (digests.length === 0) return
  const held = await tx.excerpt.count({ where: { rulesetId, digest: { in: digests } } })
  if (held !== digests.length) throw invalid('changes', msg('evidence.sourcePinsPassage'))
}
