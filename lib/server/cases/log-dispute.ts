import { z } from 'zod'
import { MAX_QUESTION } from '@/lib/domain/evidence/question-length'
import { dayOf } from '../../domain/dates/days'
import { detailsSchema, isPicture } from '../../domain/evidence/item'
import { lines, parseInput, zodError } from '../../domain/input'
import { METHODS, type Method } from '../../domain/ledger/story'
import { msg } from '../../domain/messages/message'
import { type Actor, actorId } from '../../domain/permissions'
import { invalid, Refusal } from '../../domain/refusal'
import type { Upload } from '../../formats/evidence/read-upload'
import { log } from '../audit'
import type { Case } from '../db/generated/client'
import { loadItem } from '../evidence/item'
import { findHeld, requirePast } from '../evidence/note'
import { OPEN_CASES } from '../evidence/open-cases'
import { keyOf, storeEvidence } from '../evidence/store'
import { fileSchema, readUploads } from '../evidence/uploads'
import { loadNames } from '../names'
import { readRuleset, type Scope, writeRuleset } from '../scope'
import { caseOfKey, createCase } from './case'

export const disputeSchema = detailsSchema.pick({ event: true, table: true, date: true, language: true }).extend({
  ruleset: z.string(),
  question: lines('label.dispute', MAX_QUESTION).min(1, zodError('cases.sayWhatDispute')),
  decision: lines('label.decision', MAX_QUESTION).default(''),
  method: z
    .enum(Object.keys(METHODS) as Method[])
    .nullable()
    .default(null),
  files: z.array(fileSchema).max(5, zodError('cases.chooseMostPhotos')).default([]),
})

/** Separates the question from the decision in a stored note, whose key depends on it. */
const DECIDED = '\n\nDecided at the table: '

/** Files a referee's note and opens its case. Sent twice, it gives the same case, with the method that came last and all photos. */
export async function logDispute(actor: Actor, input: z.input<typeof disputeSchema>): Promise<{ case: number }> {
  const { ruleset, question, decision, method, files, ...details } = parseInput(disputeSchema, input)
  await readRuleset(actor, ruleset, 'file-note')
  const photos = await readUploads(files)
  const stray = photos.find(({ mediaType, bytes }) => !isPicture({ mediaType, size: bytes.length }))
  if (stray) throw invalid('files', msg('cases.notPhotoFile', { name: stray.name }))

  return writeRuleset(actor, ruleset, 'file-note', async (scope) => {
    requirePast(details.date, scope.now)
    const date = details.date ?? dayOf(scope.now)
    const text = question + (decision && DECIDED + decision)
    const key = keyOf('dispute', actorId(actor), date, details.event, details.table, text)
    const known = await caseOfKey(scope, key)
    if (known) {
      if (method && method !== known.method) await correctMethod(scope, known, method)
      await attach(scope, (await findHeld(scope.tx, scope.view.slug, key)) ?? '', date, photos)
      return { case: known.number }
    }

    const author = actor.kind === 'person' ? (await loadNames(scope.tx))(actor.id) : ''
    const [id = ''] = await storeEvidence(scope, [
      { ...details, kind: 'note', key, date, author, text, original: Buffer.from(text) },
    ])
    await attach(scope, id, date, photos)
    // As it was stored, which is without any redacted name.
    const [asked = '', decided = ''] = (await loadItem(scope, id)).text.split(DECIDED)
    const { number } = await createCase(scope, {
      origin: 'table',
      question: asked,
      decision: decided,
      method,
      evidence: id,
    })
    return { case: number }
  })
}

async function correctMethod(scope: Scope, { id, number, state }: Case, method: Method): Promise<void> {
  if (!OPEN_CASES.includes(state)) {
    throw new Refusal('conflict', msg('cases.loggedAlreadyCase', { number, state }))
  }
  await scope.tx.case.update({ where: { id }, data: { method } })
  await log(scope, 'case.edit', { case: number, method })
}

/** Stores the photos that the note does not have yet. */
async function attach(scope: Scope, note: string, date: string, photos: Upload[]): Promise<void> {
  for (const { name, bytes, mediaType } of photos) {
    const key = keyOf('photo', note, bytes)
    if (await findHeld(scope.tx, scope.view.slug, key)) continue
    await storeEvidence(scope, [
      { kind: 'attachment', key, parentId: note, threadId: note, date, fileName: name, mediaType, original: bytes },
    ])
  }
}
