import { useState } from 'react'
import { MAX_IMPORT_BYTES, TOO_LARGE } from '@/lib/domain/imports/limits'
import type { ImportReport } from '@/lib/domain/imports/report'
import type { FormAction, Result } from '@/lib/web/action'

/** For a form that imports its files in one step, and shows the report below itself. */
export function useImport(action: (form: FormData) => Promise<Result<ImportReport>>): {
  send: FormAction
  isWorking: boolean
  report: ImportReport | null
} {
  const [report, setReport] = useState<ImportReport | null>(null)
  const [isWorking, setWorking] = useState(false)
  const send: FormAction = async (form) => {
    setReport(null)
    const size = form.getAll('files').reduce((sum, file) => sum + (file instanceof File ? file.size : 0), 0)
    if (size > MAX_IMPORT_BYTES) return { ok: false, code: 'too-large', message: TOO_LARGE, problems: [] }
    setWorking(true)
    const result = await action(form).finally(() => setWorking(false))
    if (result.ok) setReport(result.value)
    return result.ok ? { ok: true, value: {} } : result
  }
  return { send, isWorking, report }
}
