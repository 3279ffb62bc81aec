import type { AuditAction } from '../domain/audit'
import { type Actor, actorId } from '../domain/permissions'
import { asJson, type Db } from './db/installation'

interface Source {
  tx: Db
  actor: Actor
  view?: { slug: string }
}

/** Records a write in its own transaction. The detail holds ids only: no addresses, secrets or private text. */
export async function log({ tx, actor, view }: Source, action: AuditAction, detail: object = {}): Promise<void> {
  await tx.auditEntry.create({ data: { actor: actorId(actor), action, ruleset: view?.slug, detail: asJson(detail) } })
}
