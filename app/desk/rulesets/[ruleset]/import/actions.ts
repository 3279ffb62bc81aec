'use server'

import type { ImportReport } from '@/lib/domain/imports/report'
import { decodeText } from '@/lib/formats/decode-text'
import { importFiles } from '@/lib/server/imports/import-files'
import { asMember, type Result } from '@/lib/web/action'
import { textOf } from '@/lib/web/form-data'

export type Step = 'preview' | 'propose' | 'adopt'

export interface Imported {
  report: ImportReport
  /** Of a preview: each file's text, to show beside what was understood. */
  originals: string[]
}

export async function importAction(ruleset: string, step: Step, form: FormData): Promise<Result<Imported>> {
  return asMember(async (actor) => {
    const uploads = form.getAll('files').filter((part) => typeof part !== 'string')
    const files = await Promise.all(
      uploads.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
    )
    const report = await importFiles(actor, {
      ruleset,
      files,
      authority: textOf(form, 'authority') || undefined,
      reason: textOf(form, 'reason'),
      dryRun: step === 'preview',
      adopt: step === 'adopt',
    })
    return { report, originals: step === 'preview' ? files.map(({ bytes }) => decodeText(bytes)) : [] }
  })
}
