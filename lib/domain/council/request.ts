import { z } from 'zod'
import { withoutUndefined } from '../canonical-json'
import { ordinal, parseInput, zodError } from '../input'
import { erratumRevisions } from '../ledger/erratum'
import { erratumIn, rulingIn, type View } from '../ledger/view'
import { constraintsSchema } from '../mechanics/constraint'
import { decisionSchema } from '../mechanics/decision'
import { msg } from '../messages/message'
import { Refusal } from '../refusal'
import { fromMarkdown } from '../richtext/from-markdown'
import { blankWording, titleSchema, type Wording, wordingOf, wordingSchema } from '../rulings/content'
import { BLANK_ERRATUM, erratumSchema } from '../rulings/erratum'
import { translatableSchema } from '../rulings/translatable'
import { type Change, changeSchema, CHANGE_SCHEMAS as FULL } from './change'
import { translationChange } from './translation'

const optional = { key: true, base: true } as const
const text = z
  .union(
    [z.string(), z.object({ type: z.literal('doc'), content: z.array(z.unknown()).optional() })],
    zodError('council.mustMarkdownTiptap'),
  )
  .describe('Markdown, or a Tiptap document.')
const partialWording = wordingSchema
  .extend({
    title: titleSchema,
    answer: text,
    note: text,
    constraints: constraintsSchema,
    decision: decisionSchema.nullable(),
  })
  .partial()
  .optional()

/** A change as it is asked for: whatever is left out comes from the published ruling, or starts blank. */
export const changeRequestSchema = z.discriminatedUnion('kind', [
  FULL.create.omit({ places: true, id: true, status: true }).partial({ key: true }).extend({ wording: partialWording }),
  FULL.amend.partial(optional).extend({ wording: partialWording }),
  FULL.supersede.partial({ ...optional, by: true, effect: true }),
  FULL.obsolete.partial({ ...optional, reason: true }),
  FULL.reinstate.partial(optional),
  FULL.reaffirm.partial(optional),
  FULL.erratum.omit({ id: true }).partial({ key: true }).extend({ erratum: erratumSchema.partial().optional() }),
  FULL['correct-erratum'].partial(optional).extend({ erratum: erratumSchema.partial().optional() }),
  FULL.translate
    .pick({ kind: true, key: true, id: true, language: true })
    .partial({ key: true })
    .extend({
      words: translatableSchema
        .extend({ title: titleSchema, answer: text })
        .partial({ title: true, question: true })
        .nullable()
        .describe(
          'For an erratum, "question" is its title and "answer" its new wording. Null takes the translation away.',
        ),
      revision: ordinal('label.revision')
        .optional()
        .describe('The one that you translated. Without it, that is the latest.'),
    }),
  FULL['reopen-adoption'].partial({ key: true }),
])

export type ChangeRequest = z.output<typeof changeRequestSchema>

/** Fills in what a request leaves out. `baseWording` is needed only if its base is not the latest revision. */
export function completeChange(view: View, request: ChangeRequest, key: string, baseWording?: Wording): Change {
  if (request.kind === 'translate') {
    const given = request.words && { question: null, ...request.words, answer: asDocument(request.words.answer) }
    return translationChange(view, {
      ...request,
      key: request.key ?? key,
      words: given && parseInput(translatableSchema, given),
    })
  }
  const ruling = 'ruling' in request ? rulingIn(view, request.ruling) : null
  const change: Record<string, unknown> = {
    key,
    ...(ruling && { base: ruling.revision }),
    ...withoutUndefined(request),
  }

  if (request.kind === 'create' || request.kind === 'amend') {
    const start = baseWording ?? (ruling ? wordingOf(ruling.content) : blankWording(view.settings.authority))
    const { answer, note } = request.wording ?? {}
    const given = withoutUndefined({ ...request.wording, answer: asDocument(answer), note: asDocument(note) })
    change.wording = { ...start, ...given }
  }
  if (request.kind === 'erratum') change.erratum = { ...BLANK_ERRATUM, ...withoutUndefined(request.erratum ?? {}) }
  if (request.kind === 'correct-erratum') {
    const revisions = erratumRevisions(erratumIn(view, request.corrects))
    const { base = revisions.length } = request
    if (base > revisions.length)
      throw new Refusal('not-found', msg('council.hasNoRevision', { id: request.corrects, base }))
    Object.assign(change, { base, erratum: { ...revisions[base - 1], ...withoutUndefined(request.erratum ?? {}) } })
  }
  if (request.kind === 'obsolete') change.reason ??= ''
  if (request.kind === 'supersede')
    Object.assign(change, { by: request.by ?? null, effect: request.effect ?? 'reverses' })
  return parseInput(changeSchema, change)
}

function asDocument(given: string | object | undefined): object | undefined {
  return typeof given === 'string' ? fromMarkdown(given) : given
}
