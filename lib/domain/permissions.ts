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

const ACTIONS = {
  administer: { doing: 'manage members and rulesets', holders: ['admin'] },
  'set-policy': { doing: 'change a ruleset’s settings and voting policy', holders: ['admin'] },
  adopt: { doing: 'adopt an import without a vote', holders: ['admin'] },
  'edit-register': { doing: 'edit the register', holders: ['archivist', 'admin'] },
  'keep-builder': { doing: 'keep its catalogues and bindings', holders: ['archivist', 'admin'] },
  'preview-import': { doing: 'preview an import', holders: ['archivist', 'admin'] },
  draft: { doing: 'write, submit or withdraw proposals', holders: ['archivist'] },
  'read-proposals': { doing: 'read proposals', holders: ['archivist', 'council', 'admin'] },
  comment: { doing: 'comment on proposals', holders: ['archivist', 'council'] },
  split: { doing: 'split a proposal', holders: ['archivist', 'council'] },
  vote: { doing: 'vote or record a meeting', holders: ['council'] },
  release: { doing: 'name a release or make an event pack', holders: ['council'] },
  withhold: { doing: 'withhold a release’s download', holders: ['council'] },
  review: { doing: 'dismiss or confirm review flags', holders: ['archivist'] },
  enter: { doing: 'open its desk', holders: ['referee', 'archivist', 'council', 'admin'] },
  'file-note': { doing: 'file notes and log disputes', holders: ['referee', 'archivist'] },
  'read-cases': { doing: 'read cases', holders: ['referee', 'archivist', 'council'] },
  'read-library': { doing: 'read held text', holders: ['referee', 'archivist', 'council'] },
  'read-evidence': { doing: 'read evidence', holders: ['archivist', 'council'] },
  'keep-evidence': { doing: 'keep its evidence, library and cases', holders: ['archivist'] },
  redact: { doing: 'redact a name', holders: ['archivist'] },
} as const satisfies Record<string, { doing: string; holders: readonly (Role | 'admin')[] }>

export type Action = keyof typeof ACTIONS

const HOLDER_NAMES = {
  admin: 'an admin',
  referee: 'a referee',
  archivist: 'an archivist of this ruleset',
  council: 'a member of its council',
} as const

/** Why the action is not allowed, or null if it is. It guards the write and explains a missing button. */
export function whyNot(rights: Rights, action: Action): string | null {
  const { doing, holders } = ACTIONS[action]
  if (holders.some((holder) => (holder === 'admin' ? rights.admin : rights.roles.includes(holder)))) return null
  if (holders[0] === 'council') return `Only a member of this ruleset’s council can ${doing}.`
  return `Only ${holders.map((holder) => HOLDER_NAMES[holder]).join(' or ')} can ${doing}.`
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
