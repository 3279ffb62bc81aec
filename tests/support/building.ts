import { reportBriefing } from '@/lib/domain/builder/report'
import { briefRosters } from '@/lib/server/anonymous/brief-rosters'
import { importFiles } from '@/lib/server/imports/import-files'
import { saveItem } from '@/lib/server/register/save-item'
import { BUILT_FAQ, catalogueFiles } from './builder'
import { file, newClub, OPERATOR } from './club'

/** A club whose rulings 4 to 9 are those of `BUILT_FAQ`, with the catalogues imported. */
export async function buildingClub() {
  const club = await newClub()
  const { ruleset } = club
  const term = (fields, id = null) => saveItem(OPERATOR, { ruleset, kind: 'terms', id, fields })
  const bring = (files, options = {}) => importFiles(club.ada, { ruleset, files, ...options })
  await importFiles(OPERATOR, { ruleset, files: [file(BUILT_FAQ)], adopt: true })
  for (const name of ['Apron', 'Relic', 'Magic Gloves', 'Hero', 'Steady Hands', 'Potters', 'Smiths', 'Nothing'])
    await term({ name })
  return {
    ...club,
    term,
    bring,
    report: await bring(catalogueFiles()),
    bound: async () =>
      Object.fromEntries((await club.dataset()).terms.map(({ id, catalogueIds }) => [id, catalogueIds])),
    brief: async (files, event) =>
      reportBriefing((await briefRosters({ ruleset, files, event, client: ruleset })).briefing),
  }
}
