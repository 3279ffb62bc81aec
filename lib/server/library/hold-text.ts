import { z } from 'zod'
import { confirmedSchema, requireConfirmed } from '../../domain/confirmation'
import { parseInput, zodError } from '../../domain/input'
import { msg, t } from '../../domain/messages/message'
import { describePages } from '../../domain/pages'
import type { Actor } from '../../domain/permissions'
import { invalid } from '../../domain/refusal'
import { cleanText } from '../../domain/text'
import { log } from '../audit'
import { fileSchema, readUploads, typedUpload } from '../evidence/uploads'
import { readRuleset, writeRuleset } from '../scope'
import { planSource, sourceSchema, storeSource } from './source'

const schema = sourceSchema.extend({
  ruleset: z.string(),
  text: z.string().max(5_000_000, zodError('library.textLongerThan')).default(''),
  files: z.array(fileSchema).max(1, zodError('library.chooseOneFile')).default([]),
  confirmed: confirmedSchema,
})

/** Adds pasted text or a file's to a publication's printing, making either if it is new. Gives how many pages that added or changed. */
export async function holdText(
  actor: Actor,
  input: z.input<typeof schema>,
): Promise<{ printing: string; changed: number }> {
  const { ruleset, text: pasted, files, confirmed, ...fields } = parseInput(schema, input)
  await readRuleset(actor, ruleset, 'keep-evidence')
  const text = cleanText(pasted).trim()
  if (!fields.publication) throw invalid('publication', msg('library.sayWhichPublication'))
  if (Boolean(text) === files.length > 0) throw invalid('text', msg('library.pasteTextChoose'))
  const [upload = typedUpload(text)] = await readUploads(files)

  return writeRuleset(actor, ruleset, 'keep-evidence', async (scope) => {
    const plan = await planSource(scope.tx, scope.view, upload, fields)
    if (plan.differing.length > 0) {
      const pages = describePages(plan.differing.map(({ page }) => page))
      requireConfirmed(confirmed, t('library.libraryHoldsPrinting', { pages }))
    }
    const printing = await storeSource(scope, plan)
    const changed = plan.differing.length + plan.missing.length
    if (changed > 0 || !plan.held) await log(scope, 'library.hold', { printing, pages: changed })
    return { printing, changed }
  })
}
