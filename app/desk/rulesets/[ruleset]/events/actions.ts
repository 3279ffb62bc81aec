'use server'

import { deskPaths, withQuery } from '@/components/paths'
import { savePack } from '@/lib/server/releases/save-pack'
import { type Next, onceAsMember, type Result } from '@/lib/web/forms/action'

export async function savePackAction(input: Parameters<typeof savePack>[1], form: FormData): Promise<Result<Next>> {
  return onceAsMember(
    form,
    async (actor) => ({
      go: withQuery(deskPaths.events(input.ruleset), { saved: (await savePack(actor, input)).number }),
    }),
    input,
  )
}
