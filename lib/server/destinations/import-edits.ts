import { z } from 'zod'
import { needOneApproval } from '@/lib/domain/council/translation'
import { parseInput } from '@/lib/domain/input'
import { msg, say, t } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { listed, shorten } from '@/lib/domain/text'
import type { Actor } from '../../domain/permissions'
import { log } from '../audit'
import { storeComment } from '../discussion/comment'
import { completeChanges } from '../drafting/requests'
import { submitDraft } from '../drafting/submit-proposal'
import { createProposal, setState } from '../proposals/proposal'
import { readRuleset, writeRuleset } from '../scope'
import { allowOverwrite, editsRef, requireEdits, stampOfEdits } from './control-destination'
import { loadDestination } from './destination'
import { withClone } from './git-remote'
import { listBlobs } from './git-tree'
import { readEdits } from './read-edits'

const schema = editsRef.extend({ origin: z.string() })

/** In characters. A longer list of files would bury the rest of a proposal's reason. */
const MAX_NAMES_LENGTH = 500

/**
 * Makes a proposal of the edits that stopped a repository, and lets its deliveries go on. The repository then has the
 * council's text again until the proposal carries. Nothing is published here. What is left out is listed in a comment. A
 * proposal that cannot be submitted as it is stays a draft, and says why.
 */
export async function importEdits(actor: Actor, input: z.input<typeof schema>): Promise<{ proposal: number }> {
  const { ruleset, destination: id, shown, origin } = parseInput(schema, input)
  const reading = await readRuleset(actor, ruleset, 'draft')
  const destination = await loadDestination(reading, id)
  const { settings, secret, name } = destination
  const edits = requireEdits(destination, shown)
  if (secret === null) throw new Refusal('conflict', msg('outgoing.needsSecret'))
  if (settings.kind !== 'git' || !edits.importable) throw new Refusal('invalid', msg('destination.cannotImport'))

  const { changes: requests } = await withClone({ ...settings, token: secret }, async (clone) => {
    const there = await listBlobs(clone, settings.folder)
    if (edits.files.some(({ path, blob }) => (there.get(path) ?? null) !== blob))
      throw new Refusal('conflict', msg('destination.editedAgain'))
    return readEdits(clone, reading.view, settings, edits, origin)
  })
  if (requests.length !== edits.importable) throw new Refusal('conflict', msg('destination.editedAgain'))

  return writeRuleset(actor, ruleset, 'draft', async (scope) => {
    // Someone else may have imported or overwritten them in the meantime.
    requireEdits(await loadDestination(scope, id), stampOfEdits({ ...edits, edits: edits.files }))
    const changes = await completeChanges(scope, requests)
    const files = shorten(listed(edits.files.map(({ path }) => path)), MAX_NAMES_LENGTH)
    const proposal = await createProposal(scope, {
      title: t('destination.editIn', { name }),
      reason: t('destination.editedIn', {
        name,
        files,
        commit: destination.commit?.slice(0, 7),
        isRevert: edits.isRevert,
      }),
      editorial: needOneApproval(scope.view, changes),
      changes,
    })
    if (edits.leftOut.length > 0) {
      const list = [`${t('destination.notImported')}:`, ...edits.leftOut.map(say)].join('\n')
      await storeComment({ ...scope, actor: { kind: 'system' } }, proposal, list)
    }
    await submitDraft(scope, proposal).catch((error) => {
      if (!(error instanceof Refusal)) throw error
      return setState(scope, proposal, 'draft', msg('destination.notSubmitted', { why: error.detail }))
    })
    await allowOverwrite(scope.tx, id, edits)
    await log(scope, 'destination.import', { destination: id, proposal: proposal.number })
    return { proposal: proposal.number }
  })
}
