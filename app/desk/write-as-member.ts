import type { Actor } from '@/lib/domain/permissions'
import { asMember, type Next, type Result } from '@/lib/web/forms/action'

/** Runs a write as the signed-in member, and drops its result. The form then does `next`, or else refreshes. */
export function writeAsMember(write: (actor: Actor) => Promise<unknown>, next: Next = {}): Promise<Result<Next>> {
  return asMember((actor) => write(actor).then(() => next))
}
