import type { ReportedFile } from '../../domain/imports/report'
import { parseInput } from '../../domain/input'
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
  const fields = parseInput(sourceSchema, {
    publication,
    game,
    language,
    region,
    page,
    official,
    year: dateOf(given)?.slice(0, 4),
  })
  const plan = await planSource(tx, scope?.view ?? view, upload, fields)
  if (scope) await storeSource(scope, plan)
  const blank = upload.pages.flatMap((text, index) =>
    text ? [] : { line: 1, reason: 'A page with no text layer', text: `Page ${index + 1} of the file` },
  )
  const guessed = 'It has no entries, so it is held as a source. If each paragraph is a ruling, say so (--statements).'
  return {
    ...NO_FINDINGS,
    name,
    kind: 'source',
    format: upload.format,
    added: plan.held ? 0 : plan.pages.length,
    skipped: blank,
    warnings: given.kind ? [] : [{ line: 1, message: guessed }],
    source: {
      publication: plan.publication.id,
      name: plan.publication.name,
      game: plan.publication.game || null,
      pages: plan.pages.map((own) => own.page),
    },
  }
}
