'use server'

import { deskPaths, withQuery } from '@/components/paths'
import { nameRelease } from '@/lib/server/releases/name-release'
import { withholdRelease } from '@/lib/server/releases/withhold-release'
import { asMember, type Next, onceAsMember, type Result } from '@/lib/web/forms/action'
import { textOf } from '@/lib/web/forms/form-data'

export async function releaseAction(ruleset: string, sequence: number, form: FormData): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => {
    const { id } = await nameRelease(actor, {
      ruleset,
      sequence,
      name: textOf(form, 'name'),
      preface: textOf(form, 'preface'),
    })
    return { go: withQuery(deskPaths.releases(ruleset), { named: id }) }
  })
}

export async function withholdAction(ruleset: string, release: string, withheld: boolean): Promise<Result<Next>> {
  return asMember((actor) => withholdRelease(actor, { ruleset, release, withheld }).then(() => ({})))
}
