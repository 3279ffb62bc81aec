import { type ReportedFile, reportWarning } from '../../domain/imports/report'
import { parseInput } from '../../domain/input'
import { type Message, msg, t } from '../../domain/messages/message'
import { describePages } from '../../domain/pages'
import { planSource, sourceSchema, storeSource } from '../library/source'
import type { OpenEvidence } from './open-evidence'
import { dateOf } from './read-files'
import { type Asked, NO_FINDINGS, type Target } from './target'

export async function importSource(
  { tx, view, scope }: Target,
  { name, upload }: Extract<OpenEvidence, { holds: 'source' }>,
  given: Asked,
): Promise<ReportedFile> {
  const { publication, game, language, region, page, official } = given.evidence ?? {}
  const year = dateOf(given)?.slice(0, 4)
  const fields = parseInput(sourceSchema, { publication, game, language, region, page, official, year })
  const plan = await planSource(tx, scope?.view ?? view, upload, fields)
  // A repeated import changes nothing, so it never takes back a correction.
  if (scope && !plan.held) await storeSource(scope, plan)
  const pages = describePages(plan.differing.map((differing) => differing.page))
  const conflict: Message = plan.held
    ? msg('import.importedBeforeLibrarys', { pages })
    : msg('import.replacesTextLibrary', { pages })
  const blank = upload.pages.flatMap((text, index) =>
    text ? [] : { line: 1, reason: t('import.pageNoText'), text: t('import.pageFile', { index: index + 1 }) },
  )
  const guessed = msg('import.heldAsSource')
  return {
    ...NO_FINDINGS,
    name,
    kind: 'source',
    format: upload.format,
    added: plan.held ? 0 : plan.pages.length,
    skipped: blank,
    warnings: [...(given.kind ? [] : [guessed]), ...(plan.differing.length > 0 ? [conflict] : [])].map((message) =>
      reportWarning({ line: 1, message }),
    ),
    source: {
      publication: plan.publication.id,
      name: plan.publication.name,
      game: plan.publication.game || null,
      pages: plan.pages.map((held) => held.page),
    },
  }
}
