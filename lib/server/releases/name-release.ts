import { z } from 'zod'
import { lines, parseInput, requiredLine, wholeNumber } from '../../domain/input'
import type { NewRelease } from '../../domain/ledger/entry'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { countNotes, releaseNotes } from '../../domain/releases/notes'
import { newReleaseId } from '../../domain/releases/release'
import { log } from '../audit'
import { insertWithValue, rawOf } from '../db/large-values'
import { sha256 } from '../digest'
import { appendToLedger } from '../ledger/append'
import { reportProgress } from '../progress'
import { datasetText } from '../published/dataset'
import { writeRuleset } from '../scope'
import { viewAt } from '../views/past-view'

export const nameReleaseSchema = z.strictObject({
  ruleset: z.string(),
  name: requiredLine('label.name', 80),
  preface: lines('label.preface', 2000).default('').describe('A few words above its generated notes.'),
  sequence: wholeNumber('label.sequence', 1, 1_000_000_000)
    .optional()
    .describe('The sequence that you read. If the ruleset has moved on, the release is refused.'),
})

/** Names the ruleset as it stands, and fixes its dataset's bytes for good. */
export async function nameRelease(actor: Actor, input: z.input<typeof nameReleaseSchema>): Promise<NewRelease> {
  const { ruleset, name, preface, sequence: seen } = parseInput(nameReleaseSchema, input)
  return writeRuleset(actor, ruleset, 'release', async (scope) => {
    const { tx, rulesetId, view } = scope
    const id = newReleaseId(view, name)
    const { sequence } = view
    if (seen !== undefined && seen !== sequence) throw new Refusal('conflict', msg('release.somethingPublishedAfter'))

    reportProgress('writing')
    const dataset = Buffer.from(datasetText(view, undefined, name))
    const before = viewAt(view, view.releases.at(-1)?.sequence ?? 0)
    const counts = countNotes(releaseNotes(before, view))
    const release = { id, name, preface, sequence, sha256: sha256(dataset), size: dataset.length, counts }
    reportProgress('storing')
    await insertWithValue(rawOf(tx), { table: 'Release', column: 'dataset', row: { rulesetId, id } }, dataset)
    await appendToLedger(scope, { kind: 'release', reason: msg('reason.namedRelease', { name }), release })
    await log(scope, 'release.name', { release: id })
    return release
  })
}
