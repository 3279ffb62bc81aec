import { paths } from '@/components/paths'
import { askQuestion } from '@/lib/server/anonymous/ask-question'
import { attempt } from '@/lib/web/forms/action'
import { clientAddress } from '@/lib/web/forms/client'
import { textFields } from '@/lib/web/forms/form-data'
import { answerPost, readPostedForm } from '@/lib/web/forms/plain-post'

/** Takes a reader's question from a browser's outbox. */
export async function POST(request: Request, { params }: { params: Promise<{ ruleset: string }> }): Promise<Response> {
  const { ruleset } = await params
  const result = await attempt(async () => {
    const typed = textFields(await readPostedForm(request), 'question', 'name', 'email')
    return askQuestion({ ruleset, ...typed, client: await clientAddress() })
  })
  return answerPost(request, result, { go: () => paths.faq(ruleset) })
}
