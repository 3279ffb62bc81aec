import { downloadBackup } from '@/lib/server/backup/download-backup'
import { asDownload } from '@/lib/web/forms/download'

export function GET(request: Request): Promise<Response> {
  return asDownload(request, downloadBackup)
}
