// A club's archive at a chosen size, for the benchmarks of a small server.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { appendToLedger } from '@/lib/server/ledger/append'
import { setRoles } from '@/lib/server/members/set-roles'
import { writeRuleset } from '@/lib/server/scope'
import { OPERATOR } from '../support/club'
import { equippedClub } from '../support/installation'
import { archiveOf } from '../support/mail'
import { corpusOf } from './corpus'

export const RULESET = 'big'

/** Club size is 1. Terms come ten to a ledger entry, and a tenth of them are phrases that rulings use. */
export async function clubOfSize(site, times) {
  const { rulings, queries } = corpusOf(1000 * times)
  const file = join(site.folder, 'rulings.json')
  writeFileSync(
    file,
    JSON.stringify(rulings.map(({ section, question, answer, source }) => ({ section, question, answer, source }))),
  )
  await site.cli.json(['import', file, '--ruleset', RULESET, '--adopt'])
  return site.within(async () => {
    const club = await equippedClub()
    for (const [{ id }, role] of [
      [club.ada, 'archivist'],
      [club.bo, 'council'],
      [club.cy, 'council'],
    ])
      await setRoles(OPERATOR, { person: id, roles: { [RULESET]: [role] } })
    for (let entry = 0; entry < 200 * times; entry++) {
      const terms = Array.from({ length: 10 }, (_, nth) => termOf(entry * 10 + nth, rulings))
      await writeRuleset(OPERATOR, RULESET, 'edit-register', (scope) =>
        appendToLedger(scope, { kind: 'register', reason: 'More terms.', register: { terms } }),
      )
    }
    return { ...club, queries }
  })
}

/** Many share their first word, as a game's "Banner of…" and "Sword of…" do. */
function termOf(number, rulings) {
  const words = rulings[number % rulings.length].question.match(/\p{L}{4,}/gu)
  const name = number % 10 === 0 ? `${words[1]} ${words[2]}` : `${words[number % 3]} of Place${number}`
  return { id: `term-${number}`, name, aliases: [], position: number, mergedInto: null }
}

/** A list's archive of this many messages, as files that each fit one import. */
export function mailFiles(count) {
  const messages = archiveOf(count).split(/(?=^From list@)/m)
  const files = []
  for (let from = 0; from < count; from += 10_000)
    files.push(new File(messages.slice(from, from + 10_000), 'list.mbox'))
  return files
}
