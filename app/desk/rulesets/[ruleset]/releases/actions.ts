'use server'

import { deskPaths, withQuery } from '@/components/paths'
import { runJob } from '@/lib/server/jobs/run-job'
import { withholdRelease } from '@/lib/server/releases/withhold-release'
import { type Next, onceAsMember, type Result, writeAsMember } from '@/lib/web/forms/action'
import { textFields } from '@/lib/web/forms/form-data'

export async function releaseAction(ruleset: string, sequence: number, form: FormData): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => {
    const { id } = await runJob('release', actor, { ruleset, sequence, ...textFields(form, 'name', 'preface') })
    return { go: withQuery(deskPaths.releases(ruleset), { named: id }) }
  })
}

export async function withholdAction(ruleset: string, release: string, withheld: boolean): Promise<Result<Next>> {
  return writeAsMember((actor) => withholdRelease(actor, { ruleset, release, withheld }))
}
