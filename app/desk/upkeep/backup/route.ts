import { downloadBackup } from '@/lib/server/jobs/download-backup'
import { asDownload } from '@/lib/web/forms/download'

export function GET(request: Request): Promise<Response> {
  return asDownload(request, downloadBackup)
}
