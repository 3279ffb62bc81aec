import { exportSite } from '@/lib/server/releases/export-site'
import { asMember } from '@/lib/web/action'

export async function GET(_request: Request, { params }: { params: Promise<{ ruleset: string }> }): Promise<Response> {
  const result = await asMember(async (actor) => exportSite(actor, await params))
  if (!result.ok) return new Response(result.message, { status: result.code === 'unauthenticated' ? 401 : 403 })
  const { name, bytes } = result.value
  const headers = {
    'content-type': 'application/zip',
    'content-disposition': `attachment; filename="${name}"`,
    'cache-control': 'no-store',
  }
  return new Response(bytes, { headers })
}
