'use server'

import { markRead } from '@/lib/server/inbox/inbox'
import type { Next, Result } from '@/lib/web/forms/action'
import { writeAsMember } from '@/lib/web/forms/action'

export async function markReadAction(from: number, until: number): Promise<Result<Next>> {
  return writeAsMember((actor) => markRead(actor, { from, until }))
}
