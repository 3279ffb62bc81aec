import { paths, withQuery } from '@/components/paths'
import { giveFeedback } from '@/lib/server/anonymous/give-feedback'
import { attempt } from '@/lib/web/forms/action'
import { textFields } from '@/lib/web/forms/form-data'
import { answerPost, readPostedForm } from '@/lib/web/forms/plain-post'

/** Takes a reader's word on whether a ruling answered their search. */
export async function POST(request: Request, { params }: { params: Promise<{ ruleset: string }> }): Promise<Response> {
  const { ruleset } = await params
  const result = await attempt(async () => {
    const { q, ruling, event, answered } = textFields(await readPostedForm(request), 'q', 'ruling', 'event', 'answered')
    const didAnswer = { yes: true, no: false }[answered] as boolean
    await giveFeedback({ ruleset, text: q, ruling, event: event || undefined, didAnswer })
    return { q, event }
  })
  return answerPost(request, result, {
    go: (asked) => withQuery(paths.search(ruleset), { ...asked, typing: 1, thanks: 1 }),
  })
}
