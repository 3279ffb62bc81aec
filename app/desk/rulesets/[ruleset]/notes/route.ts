import { deskPaths } from '@/components/paths'
import type { Method } from '@/lib/domain/ledger/story'
import { msg, t } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { logDispute } from '@/lib/server/cases/log-dispute'
import { asMember, statusOf } from '@/lib/web/forms/action'
import { textFields } from '@/lib/web/forms/form-data'

/** Far more than the form's fields can hold. */
const MAX_BYTES = 200_000

/**
 * Takes a referee's note from the public form, or from a browser's outbox. It is a plain route because a note can
 * wait through an upgrade, after which a server action has another id.
 */
export async function POST(request: Request, { params }: { params: Promise<{ ruleset: string }> }): Promise<Response> {
  const { ruleset } = await params
  const { headers } = request
  const result = await asMember(async (actor) => {
    if (!['same-origin', null].includes(headers.get('sec-fetch-site')))
      throw new Refusal('forbidden', msg('cases.noteCanSent'))
    if (!(Number(headers.get('content-length') ?? Number.NaN) <= MAX_BYTES))
      throw new Refusal('too-large', msg('cases.noteTooLong'))
    const form = await request.formData().catch(() => new FormData())
    const { date, method, ...texts } = textFields(form, 'question', 'decision', 'event', 'table', 'date', 'method')
    return logDispute(actor, { ruleset, ...texts, date: date || null, method: (method as Method) || null })
  })
  const init = {
    status: result.ok ? 200 : statusOf(result),
    headers: { 'cache-control': 'no-store' },
  }
  if (headers.get('accept') === 'application/json') return Response.json(result, init)
  if (result.ok)
    return new Response(null, {
      status: 303,
      headers: { ...init.headers, location: deskPaths.case(ruleset, result.value.case) },
    })
  return new Response(t('cases.noteNotFiled', { message: result.message }), init)
}
