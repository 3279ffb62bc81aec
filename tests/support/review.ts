import { causeKey } from '@/lib/domain/ledger/review-cause'
import { importFiles } from '@/lib/server/imports/import-files'
import { saveItem } from '@/lib/server/register/save-item'
import { readReview } from '@/lib/server/review/read-review'
import { file, newClub, OPERATOR } from './club'

/** A club whose rulings 1 to 3 cite the rulebook's pages 12, 14-15 and 20. */
export async function reviewingClub(policy = {}) {
  const club = await newClub(policy)
  const { ruleset } = club
  const number = (id) => Number(id.split('-').at(-1))
  return {
    ...club,
    number,
    adopt: (text, options = {}) =>
      importFiles(OPERATOR, { ruleset, files: [file(text, 'list.md')], adopt: true, ...options }),
    erratum: (pages, fields = {}) => ({
      kind: 'erratum',
      erratum: { publication: 'rulebook', pages, title: `Pages ${pages}`, text: 'Read it otherwise.', ...fields },
    }),
    relies: (from, ...on) =>
      club.amend(from, { links: on.map((other) => ({ type: 'relies-on', ruling: club.id(other) })) }),
    stand: (fields) =>
      saveItem(OPERATOR, { ruleset, kind: 'publications', id: 'rulebook', fields: { name: 'Rulebook', ...fields } }),
    /** The kinds of the open flags, by the ruling's number. */
    async flags() {
      const { flagged } = await readReview(club.ada, { ruleset })
      return Object.fromEntries(
        [...flagged].map(([{ id }, flags]) => [number(id), flags.map(({ cause }) => cause.kind).join()]),
      )
    },
    /** As the triage screen would send it. */
    async choice(own, finding, fields = {}) {
      const { view, flagged } = await readReview(club.ada, { ruleset })
      const ruling = view.rulings.get(club.id(own))
      const flags = (flagged.get(ruling) ?? []).map(({ cause }) => causeKey(cause))
      return { ruling: ruling.id, base: ruling.revision, finding, flags, ...fields }
    },
  }
}
