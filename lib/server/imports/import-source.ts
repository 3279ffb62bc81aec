import type { ReportedFile } from '../../domain/imports/report'
import { parseInput } from '../../domain/input'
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
  // A repeated import changes nothing, so it never takes back a correction.
  if (scope && !plan.held) await storeSource(scope, plan)
  const pages = describePages(plan.differing.map((differing) => differing.page))
  const conflict = plan.held
    ? `It was imported before, and the library’s text of ${pages} has changed since. That text stays. To put this one back, add it under Library.`
    : `It replaces the text that the library holds for ${pages}.`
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
    warnings: [...(given.kind ? [] : [guessed]), ...(plan.differing.length > 0 ? [conflict] : [])].map((message) => ({
      line: 1,
      message,
    })),
    source: {
      publication: plan.publication.id,
      name: plan.publication.name,
      game: plan.publication.game || null,
      pages: plan.pages.map((own) => own.page),
    },
  }
}
