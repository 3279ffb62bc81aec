'use server'

import { deskPaths, withQuery } from '@/components/paths'
import type { Link } from '@/lib/domain/rulings/content'
import { linkRulings } from '@/lib/server/drafting/link-rulings'
import { type Next, onceAsMember, type Result } from '@/lib/web/forms/action'
import { textOf } from '@/lib/web/forms/form-data'

export async function linkAction(ruleset: string, ruling: string, form: FormData): Promise<Result<Next>> {
  return onceAsMember(form, async (actor) => {
    const links = [...form.keys()].flatMap((name) =>
      name.startsWith('link-') && textOf(form, name)
        ? { type: textOf(form, name) as Link['type'], ruling: name.slice('link-'.length) }
        : [],
    )
    const step = textOf(form, 'step') as 'draft' | 'submit' | 'adopt'
    const { proposal } = await linkRulings(actor, { ruleset, ruling, links, step })
    if (proposal && step === 'submit') return { go: deskPaths.proposal(ruleset, proposal) }
    return { go: withQuery(deskPaths.links(ruleset, ruling), proposal ? { drafted: proposal } : { adopted: 1 }) }
  })
}
