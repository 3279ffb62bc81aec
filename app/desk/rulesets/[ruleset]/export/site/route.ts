import { runJob } from '@/lib/server/jobs/run-job'
import { asDownload } from '@/lib/web/forms/download'

export function GET(request: Request, { params }: { params: Promise<{ ruleset: string }> }): Promise<Response> {
  return asDownload(request, async (actor) => {
    const { name, bytes } = await runJob('site', actor, {
      ...Object.fromEntries(new URL(request.url).searchParams),
      ...(await params),
    })
    const headers = {
      'content-type': 'application/zip',
      'content-disposition': `attachment; filename="${name}"`,
      'cache-control': 'no-store',
    }
    return new Response(bytes, { headers })
  })
}
