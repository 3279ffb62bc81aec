import { z } from 'zod'
import { line, parseInput, zodError } from '../../domain/input'
import type { Actor } from '../../domain/permissions'
import { db, fromJson } from '../db/installation'
import { loadNames } from '../names'
import { requireAdmin } from '../scope'

const PAGE_SIZE = 100

export const auditQuerySchema = z.object({
  before: z
    .string()
    .regex(/^\d{1,9}$/, zodError('members.beforeMustEntrys'))
    .optional()
    .describe('The "next" of the last page.'),
  actor: line('label.actor', 100).optional().describe('A member’s id, "operator" or "system".'),
  ruleset: line('label.ruleset', 100).optional(),
  action: line('label.action', 100).optional().describe('An action, or its start, such as "member".'),
})

export const auditPageSchema = z.object({
  entries: z.array(
    z.object({
      id: z.int(),
      at: z.string(),
      actor: z.string(),
      name: z.string(),
      action: z.string(),
      ruleset: z.string().nullable(),
      detail: z.record(z.string(), z.unknown()),
    }),
  ),
  next: z.int().nullable(),
})
export type AuditPage = z.output<typeof auditPageSchema>

/** Who did what, newest first. */
export async function readAudit(actor: Actor, input: z.input<typeof auditQuerySchema>): Promise<AuditPage> {
  const { before, actor: who, ruleset, action } = parseInput(auditQuerySchema, input)
  await requireAdmin(actor)
  const rows = await db().auditEntry.findMany({
    where: {
      id: before ? { lt: Number(before) } : undefined,
      actor: who || undefined,
      ruleset: ruleset || undefined,
      action: action ? { startsWith: action } : undefined,
    },
    orderBy: { id: 'desc' },
    take: PAGE_SIZE + 1,
  })
  const nameOf = await loadNames(db())
  const entries = rows.slice(0, PAGE_SIZE).map((row) => ({
    ...row,
    at: row.at.toISOString(),
    name: nameOf(row.actor),
    detail: fromJson<Record<string, unknown>>(row.detail),
  }))
  return { entries, next: rows.length > PAGE_SIZE ? (entries.at(-1)?.id ?? null) : null }
}
