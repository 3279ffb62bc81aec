import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { isOtherGame } from '../../domain/evidence/citation-warnings'
import { RegisterDraft } from '../../domain/imports/register-draft'
import { line, wholeNumber } from '../../domain/input'
import type { View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { invalid } from '../../domain/refusal'
import { MAX_NAME, PUBLICATION_KINDS, type Publication } from '../../domain/register/items'
import { findItem } from '../../domain/register/lookup'
import { nameKey } from '../../domain/text'
import { type HeldPage, heldPages } from '../../formats/evidence/held-pages'
import type { Upload } from '../../formats/evidence/read-upload'
import type { Printing } from '../db/generated/client'
import type { Db } from '../db/installation'
import { findHeld } from '../evidence/note'
import { type PrintingFields, printingSchema } from '../evidence/printing'
import { keyOf, type NewEvidence, NO_ORIGINAL, storeEvidence } from '../evidence/store'
import { appendToLedger } from '../ledger/append'
import { loadRedactors, withoutRedacted } from '../redacted-names/redactor'
import type { Scope } from '../scope'

export const sourceSchema = printingSchema.extend({
  /** An id, a name or an alias. Any other name makes a new publication. */
  publication: line('label.publicationsName', MAX_NAME).default(''),
  game: line('label.gameEdition', 200).default(''),
  kind: z.enum(PUBLICATION_KINDS).default('other'),
  official: z.boolean().default(false),
  /** The number of the text's first page. A cover can make it zero or less. */
  page: wholeNumber('label.pageNumber', -99, 9999).nullable().default(null),
})
export type SourceFields = z.output<typeof sourceSchema>

export interface SourcePlan {
  upload: Upload
  publication: Publication
  isNewPublication: boolean
  printing: PrintingFields
  pages: HeldPage[]
  key: string
  /** The evidence that holds this very text already. */
  held: string | undefined
  /** The printing that the text goes to, if the library has it. */
  printingId: string | undefined
  /** That printing's pages which have other text than this. */
  differing: { id: string; page: number; text: string }[]
  /** The pages that it does not hold. */
  missing: HeldPage[]
}

/** Works out what adding a text to the library would change. A source with no name is named after its file. */
export async function planSource(tx: Db, view: View, upload: Upload, given: SourceFields): Promise<SourcePlan> {
  const { language, region, year, kind, official, page } = given
  const fileTitle = upload.name.replace(/\.\w{1,5}$/, '').replace(/[-_]+/g, ' ')
  const name = given.publication || fileTitle.replace(/^./, (first) => first.toUpperCase())
  if (!name || (upload.name === 'standard input' && !given.publication))
    throw invalid('publication', msg('library.sayWhichPublication'))
  const draft = new RegisterDraft(view.register)
  const game = isOtherGame(given.game, view.settings.title) ? given.game : ''
  const known = draft.item('publications', name)?.id ?? draft.find('publications', name)
  const id = known ?? draft.file('publications', name, { game, kind, official })
  const publication = draft.item('publications', id) as Publication
  if (game && nameKey(game) !== nameKey(publication.game)) {
    const about = publication.game || view.settings.title
    throw invalid('game', msg('library.registerPublicationAbout', { name: publication.name, about }))
  }
  const key = keyOf('source', publication.id, language, region, year, String(page), upload.bytes)
  const pages = heldPages(upload, page)
  const held = await findHeld(tx, view.slug, key)
  const printing = { language, region, year }
  const printingId = await findPrinting(tx, view, { ...printing, publication: publication.id }, held)
  const places = await comparePages(tx, view, printingId, pages, held !== undefined)
  return { upload, publication, isNewPublication: !known, printing, pages, key, held, printingId, ...places }
}

/** A text that is held already stays with its printing, however that was corrected or merged since. */
async function findPrinting(
  tx: Db,
  { slug, register }: View,
  { publication, ...fields }: PrintingFields & Pick<Printing, 'publication'>,
  held: string | undefined,
): Promise<string | undefined> {
  if (held) {
    const { printingId } = await tx.evidence.findUniqueOrThrow({ where: { id: held }, select: { printingId: true } })
    return printingId ?? undefined
  }
  const alike = await tx.printing.findMany({
    where: { ruleset: { slug }, mergedInto: null, ...fields },
    orderBy: { id: 'asc' },
  })
  return alike.find((other) => findItem(register.publications, other.publication)?.id === publication)?.id
}

async function comparePages(
  tx: Db,
  view: View,
  printingId: string | undefined,
  pages: HeldPage[],
  isHeld: boolean,
): Promise<Pick<SourcePlan, 'differing' | 'missing'>> {
  const rows = printingId
    ? await tx.evidence.findMany({
        where: { printingId, kind: 'page', page: { not: null } },
        select: { id: true, page: true, text: true },
      })
    : []
  const held = new Map(rows.map((row) => [row.page, row]))
  const replacing = pages.flatMap(({ page, text }) => {
    const id = held.get(page)?.id
    return id && page !== null ? { id, page, text, kind: 'page' as const, original: NO_ORIGINAL } : []
  })
  const asStored = await withoutRedacted(replacing, await loadRedactors(tx, view.slug))
  return {
    differing: asStored.filter(({ page, text }) => held.get(page)?.text !== text),
    missing: pages.filter(({ page }) => !held.has(page) && !(isHeld && page === null)),
  }
}

/**
 * A page that is held already gets the new text. Its old text stays in the file that it came from, and adding that
 * again puts it back. Gives the printing.
 */
export async function storeSource(scope: Scope, plan: SourcePlan): Promise<string> {
  const { tx, rulesetId } = scope
  const { upload, publication, key } = plan
  if (plan.isNewPublication) {
    const reason = msg('reason.addedPublication', { name: publication.name })
    await appendToLedger(scope, { kind: 'register', reason, register: { publications: [publication] } })
  }
  const fields = { rulesetId, publication: publication.id, ...plan.printing }
  const printingId = plan.printingId ?? (await tx.printing.create({ data: fields })).id

  const parentId = plan.held ?? randomUUID()
  const { language } = plan.printing
  const file: NewEvidence = {
    id: parentId,
    kind: 'source',
    key,
    printingId,
    original: upload.bytes,
    fileName: upload.name,
    mediaType: upload.mediaType,
  }
  const pages = plan.missing.map(
    (page): NewEvidence => ({ ...page, kind: 'page', original: NO_ORIGINAL, parentId, printingId, language }),
  )
  await storeEvidence(scope, plan.held ? pages : [file, ...pages])
  for (const { id, text } of plan.differing)
    await tx.evidence.update({ where: { id }, data: { text, edits: { increment: 1 } }, select: { id: true } })
  return printingId
}
