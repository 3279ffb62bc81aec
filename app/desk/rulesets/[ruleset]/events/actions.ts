'use server'

import { deskPaths, withQuery } from '@/components/paths'
import { savePack } from '@/lib/server/releases/save-pack'
import { asMember, type Next, type Result } from '@/lib/web/action'

export async function savePackAction(input: Parameters<typeof savePack>[1]): Promise<Result<Next>> {
  return asMember(async (actor) => ({
    go: withQuery(deskPaths.events(input.ruleset), { saved: (await savePack(actor, input)).number }),
  }))
}
