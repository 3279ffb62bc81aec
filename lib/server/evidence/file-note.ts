import { z } from 'zod'
import { detailsSchema, evidenceText, NOTE_KINDS } from '../../domain/evidence/item'
import { MAX_FILES } from '../../domain/imports/limits'
import { parseInput, zodError } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { log } from '../audit'
import { readRuleset, writeRuleset } from '../scope'
import { findHeld, noteOf } from './note'
import { storeEvidence } from './store'
import { fileSchema, readUploads, typedUpload } from './uploads'

const schema = detailsSchema.extend({
  ruleset: z.string(),
  kind: z.enum(NOTE_KINDS).default('note'),
  text: evidenceText('label.text').default(''),
  translation: evidenceText('label.translation').default(''),
  files: z
    .array(fileSchema)
    .max(MAX_FILES, zodError('evidence.chooseMostFiles', { max: MAX_FILES }))
    .default([]),
})

/** Files typed text, or each file, as a note of its own. One that is held already is not filed again. */
export async function fileNote(
  actor: Actor,
  input: z.input<typeof schema>,
): Promise<{ evidence: string[]; added: number }> {
  const { ruleset, files, text, ...fields } = parseInput(schema, input)
  await readRuleset(actor, ruleset, 'file-note')
  if (!text && files.length === 0) throw invalid('text', msg('evidence.typePasteText'))
  if ((text || fields.translation) && files.length > 1) throw invalid('files', msg('evidence.typedTextGoes'))
  if (fields.kind === 'forum' && !fields.address) throw invalid('address', msg('evidence.giveWebAddress'))
  const uploads = files.length > 0 ? await readUploads(files) : [typedUpload(text)]

  return writeRuleset(actor, ruleset, 'file-note', async (scope) => {
    const filed = { evidence: [] as string[], added: 0 }
    for (const upload of uploads) {
      const note = noteOf(upload, { ...fields, text: upload.name ? text : '' }, scope.now)
      const held = await findHeld(scope.tx, scope.view.slug, note.key)
      if (held && upload.name && text) throw invalid('files', msg('evidence.heldAlreadyAdd', { name: upload.name }))
      filed.evidence.push(...(held ? [held] : await storeEvidence(scope, [note])))
      if (!held) filed.added++
    }
    if (filed.added > 0) await log(scope, 'evidence.file', { evidence: filed.evidence })
    return filed
  })
}
