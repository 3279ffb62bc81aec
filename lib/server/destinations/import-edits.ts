import { z } from 'zod'
import { isEqual } from '@/lib/domain/canonical-json'
import { canImport } from '@/lib/domain/destinations/status'
import { indexBy } from '@/lib/domain/index-by'
import { parseInput } from '@/lib/domain/input'
import { msg, t } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { decodeText } from '@/lib/formats/decode-text'
import { amendmentsIn } from '@/lib/formats/destinations/json-edits'
import { spreadEdits } from '@/lib/formats/destinations/markdown-edits'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { db } from '../db/installation'
import { startProposal } from '../drafting/start-proposal'
import { importFiles } from '../imports/import-files'
import { readRuleset } from '../scope'
import { allowOverwrite, editsRef, requireEdits } from './control-destination'
import { loadDestination } from './destination'
import { textFilesAt } from './git-files'
import { withClone } from './git-remote'
import { listBlobs, readBlob } from './git-tree'

const schema = editsRef.extend({ origin: z.string() })

/** Texts by their paths. */
type Texts = Map<string, string>

/**
 * Makes a proposal of the edits that stopped a repository, and lets its deliveries go on. The repository then has the
 * council's text again until the proposal carries. If no ruling differs, it refuses, and the repository stays stopped.
 */
export async function importEdits(actor: Actor, input: z.input<typeof schema>): Promise<{ proposal: number }> {
  const { ruleset, destination: id, shown, origin } = parseInput(schema, input)
  const scope = await readRuleset(actor, ruleset, 'draft')
  const destination = await loadDestination(scope, id)
  const { settings, secret, name } = destination
  const edits = requireEdits(destination, shown)
  if (secret === null) throw new Refusal('conflict', msg('outgoing.needsSecret'))
  if (settings.kind !== 'git' || !canImport(settings, edits.files))
    throw new Refusal('invalid', msg('destination.cannotImport'))

  const files = await withClone({ ...settings, token: secret }, async (clone) => {
    const there = await listBlobs(clone, settings.folder)
    if (edits.files.some(({ path, blob }) => (there.get(path) ?? null) !== blob))
      throw new Refusal('conflict', msg('destination.editedAgain'))
    const read: Texts = new Map()
    for (const { path, blob } of edits.files) if (blob) read.set(path, decodeText(await readBlob(clone, blob)))
    return read
  })

  const reason = t('destination.editedIn', { name })
  const written = edits.base === null ? [] : textFilesAt(scope.view, settings, edits.base, origin)
  const ours: Texts = new Map([...written].map(([path, write]) => [path, write()]))
  const propose = settings.format === 'json' ? proposeAmendments : proposeImport
  const proposal = await propose(actor, { ruleset, reason }, ours, files)
  if (proposal === null) throw new Refusal('invalid', msg('destination.noRulingDiffers'))
  await allowOverwrite(db(), id, edits)
  await log(scope, 'destination.import', { destination: id, proposal })
  return { proposal }
}

interface About {
  ruleset: string
  reason: string
}

async function proposeImport(actor: Actor, about: About, ours: Texts, edited: Texts): Promise<number | null> {
  const files = [...spreadEdits(ours, edited)].map(([name, text]) => ({ name, bytes: Buffer.from(text) }))
  return (await importFiles(actor, { ...about, files })).proposal ?? null
}

async function proposeAmendments(actor: Actor, about: About, ours: Texts, edited: Texts): Promise<number | null> {
  const all = [...edited].flatMap(([path, text]) => amendmentsIn(path, ours.get(path) ?? '{}', text))
  // A ruling stands in the file of each of its terms or sections.
  const changes = [...indexBy(all, ({ ruling }) => [ruling])].map(([id, [first, ...rest]]) => {
    if (!first || rest.some((other) => !isEqual(other, first)))
      throw new Refusal('invalid', msg('destination.editedTwoWays', { id }))
    return first
  })
  return changes.length > 0 ? (await startProposal(actor, { ...about, changes, submit: true })).proposal : null
}
