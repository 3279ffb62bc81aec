import { deskPaths } from '@/components/paths'
import type { Method } from '@/lib/domain/ledger/story'
import { t } from '@/lib/domain/messages/message'
import { logDispute } from '@/lib/server/cases/log-dispute'
import { asMember } from '@/lib/web/forms/action'
import { textFields } from '@/lib/web/forms/form-data'
import { answerPost, readPostedForm } from '@/lib/web/forms/plain-post'

/** Takes a referee's note from the public form, or from a browser's outbox. */
export async function POST(request: Request, { params }: { params: Promise<{ ruleset: string }> }): Promise<Response> {
  const { ruleset } = await params
  const result = await asMember(async (actor) => {
    const form = await readPostedForm(request)
    const { date, method, ...texts } = textFields(form, 'question', 'decision', 'event', 'table', 'date', 'method')
    return logDispute(actor, { ruleset, ...texts, date: date || null, method: (method as Method) || null })
  })
  return answerPost(request, result, {
    go: (filed) => deskPaths.case(ruleset, filed.case),
    refused: (message) => t('cases.noteNotFiled', { message }),
  })
}
