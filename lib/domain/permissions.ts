import { type Message, msg } from './messages/message'
import { Refusal } from './refusal'

export const ROLES = ['referee', 'archivist', 'council'] as const
export type Role = (typeof ROLES)[number]

/** Who is acting. It carries no rights: those are read from the database for each use case. */
export type Actor = { kind: 'person'; id: string } | { kind: 'operator' } | { kind: 'system' }

/** What an actor holds: on the installation, and in the ruleset at hand. */
export interface Rights {
  admin: boolean
  roles: readonly Role[]
}

/** Who may do each action. The message "action.NAME" says what it is. */
const ACTIONS = {
  administer: ['admin'],
  'set-policy': ['admin'],
  adopt: ['admin'],
  'edit-register': ['archivist', 'admin'],
  'keep-builder': ['archivist', 'admin'],
  'preview-import': ['archivist', 'admin'],
  draft: ['archivist'],
  'read-proposals': ['archivist', 'council', 'admin'],
  comment: ['archivist', 'council'],
  split: ['archivist', 'council'],
  vote: ['council'],
  release: ['council'],
  withhold: ['council'],
  deliver: ['archivist', 'council', 'admin'],
  connect: ['admin'],
  'fetch-mail': ['archivist', 'admin'],
  review: ['archivist'],
  enter: ['referee', 'archivist', 'council', 'admin'],
  'file-note': ['referee', 'archivist'],
  'read-cases': ['referee', 'archivist', 'council'],
  'read-library': ['referee', 'archivist', 'council'],
  'read-evidence': ['archivist', 'council'],
  'keep-evidence': ['archivist'],
  redact: ['archivist'],
} as const satisfies Record<string, readonly (Role | 'admin')[]>

export type Action = keyof typeof ACTIONS

/** Why the action is not allowed, or null if it is. It guards the write and explains a missing button. */
export function whyNot(rights: Rights, action: Action): Message | null {
  const holders = ACTIONS[action]
  const doing = msg(`action.${action}`)
  if (holders.some((holder) => (holder === 'admin' ? rights.admin : rights.roles.includes(holder)))) return null
  if (holders[0] === 'council') return msg('rights.onlyCouncil', { doing })
  const who = holders
    .map((holder) => msg(`holder.${holder}`))
    .reduce((first, second) => msg('common.either', { first, second }))
  return msg('rights.only', { who, doing })
}

export function may(rights: Rights, action: Action): boolean {
  return whyNot(rights, action) === null
}

export function authorise(rights: Rights, action: Action): void {
  const reason = whyNot(rights, action)
  if (reason) throw new Refusal('forbidden', reason)
}

/** How history names an actor: a person's opaque id, `operator` or `system`. */
export function actorId(actor: Actor): string {
  return actor.kind === 'person' ? actor.id : actor.kind
}
