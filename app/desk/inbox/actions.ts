'use server'

import { markRead } from '@/lib/server/inbox/inbox'
import { asMember, type Next, type Result } from '@/lib/web/forms/action'

export async function markReadAction(from: number, until: number): Promise<Result<Next>> {
  return asMember((actor) => markRead(actor, { from, until }).then(() => ({})))
}
