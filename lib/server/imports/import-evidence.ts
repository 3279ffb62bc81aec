import { type ReportedFile, reportWarning } from '../../domain/imports/report'
import { msg } from '../../domain/messages/message'
import { log } from '../audit'
import { planMail } from '../evidence/plan-mail'
import { loadRedactors } from '../redacted-names/redactor'
import { reportMail, storeMail } from './import-mail'
import { importNote } from './import-note'
import { importSource } from './import-source'
import type { OpenEvidence } from './open-evidence'
import { importing } from './read-files'
import type { Asked, Target } from './target'

/** Stores what is new in mail, notes and sources, and reports on each file. */
export async function importEvidence(
  target: Target,
  files: OpenEvidence[],
  given: Asked,
): Promise<Map<OpenEvidence, ReportedFile>> {
  const reports = new Map<OpenEvidence, ReportedFile>()
  if (files.length === 0) return reports
  const { tx, view, scope } = target
  const messages = files.flatMap((file) => (file.holds === 'mail' ? file.archive.messages : []))
  const mail = await planMail(tx, view.slug, messages)
  const redactors = await loadRedactors(tx, view.slug)
  if (scope) await storeMail(scope, mail)

  for (const file of files) {
    const report = (): Promise<ReportedFile> => {
      if (file.holds === 'mail') return reportMail(file.name, file.archive, mail, redactors)
      return file.holds === 'note' ? importNote(target, file, given) : importSource(target, file, given)
    }
    const reported = await importing(file.name, report)
    const encoding = file.holds !== 'mail' && file.upload.guessedEncoding
    if (encoding)
      reported.warnings.unshift(reportWarning({ line: 1, message: msg('import.doubtfulEncoding', { encoding }) }))
    reports.set(file, reported)
  }
  const added = [...reports.values()].reduce((sum, report) => sum + (report.added ?? 0), 0)
  if (scope && added > 0) await log(scope, 'evidence.import', { added })
  return reports
}
