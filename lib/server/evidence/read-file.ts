import { z } from 'zod'
import { actionToDownload, isPicture } from '../../domain/evidence/item'
import { parseInput } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import { type Actor, actorId, authorise } from '../../domain/permissions'
import { Refusal } from '../../domain/refusal'
import { showablePicture } from '../../formats/evidence/picture'
import { readRuleset } from '../scope'
import { evidenceRef, loadItem } from './item'
import { loadOriginal } from './originals'

const schema = evidenceRef.extend({ form: z.enum(['picture', 'original']) })

const EXTENSIONS: Record<string, string> = { 'text/plain': '.txt', 'message/rfc822': '.eml' }

/** An item's picture, with no metadata, or its original. A referee sees the pictures that they filed. This needs a native library, so no page may import it. */
export async function readEvidenceFile(
  actor: Actor,
  input: z.input<typeof schema>,
): Promise<{ name: string; bytes: Uint8Array }> {
  const given = parseInput(schema, input)
  const scope = await readRuleset(actor, given.ruleset, 'read-cases')
  const filed = { id: given.evidence, rulesetId: scope.rulesetId, filedBy: actorId(actor) }
  const isOwnPicture = given.form === 'picture' && (await scope.tx.evidence.count({ where: filed })) > 0
  if (!isOwnPicture) authorise(scope.rights, 'read-evidence')
  const item = await loadItem(scope, given.evidence)
  if (item.size === 0 || (given.form === 'picture' && !isPicture(item)))
    throw new Refusal('not-found', msg('evidence.itemNoSuch'))
  if (given.form === 'original') authorise(scope.rights, actionToDownload(item))

  const original = await loadOriginal(scope.tx, item.id)
  if (given.form === 'picture') return { name: 'picture.jpg', bytes: await showablePicture(original) }
  const extension = item.fileName && !item.isRedacted ? '' : (EXTENSIONS[item.mediaType] ?? '')
  const stem = item.fileName || item.kind
  return { name: stem.endsWith(extension) ? stem : stem + extension, bytes: original }
}
