'use server'

import { deskPaths } from '@/components/paths'
import { createRuleset } from '@/lib/server/rulesets/create-ruleset'
import { removeSample } from '@/lib/server/sample/remove-sample'
import { type Next, onceAsMember, type Result, writeAsMember } from '@/lib/web/forms/action'
import { textOf } from '@/lib/web/forms/form-data'

export async function createRulesetAction(form: FormData): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => {
    const { slug } = await createRuleset(actor, {
      preset: textOf(form, 'preset') || undefined,
      title: textOf(form, 'title'),
      isPrivate: form.has('isPrivate'),
      prefix: textOf(form, 'prefix').trim() || undefined,
    })
    return { go: deskPaths.import(slug) }
  })
}

export async function removeSampleAction(): Promise<Result<Next>> {
  return writeAsMember((actor) => removeSample(actor))
}
