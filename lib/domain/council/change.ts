import { z } from 'zod'
import { isPartialDate } from '../dates/days'
import { line, lines, ordinal, reference, zodError } from '../input'
import { languageName } from '../messages/languages'
import type { Message } from '../messages/message'
import { msg, say, t } from '../messages/message'
import { Refusal } from '../refusal'
import type { RegisterEdit } from '../register/items'
import { languageTag } from '../register/items'
import { EFFECTS, publicId, statusSchema, wordingSchema } from '../rulings/content'
import { erratumSchema } from '../rulings/erratum'
import type { Translatable } from '../rulings/translatable'

/** `key` names a change within its proposal, from version to version. */
const keyed = { key: reference }
/** `base` is the revision that the change was written against. */
const targeted = { ...keyed, ruling: publicId, base: ordinal('label.baseRevision') }

/** Only an import makes these, from items that it has checked. No request can bring one. */
const registerEdit = z.custom<RegisterEdit>((value) => typeof value === 'object' && value !== null)

/** They were checked when they were published or asked for, and must stay exactly as they are. */
const storedWords = z.custom<Translatable>((value) => typeof value === 'object' && value !== null)

export const CHANGE_SCHEMAS = {
  create: z.strictObject({
    kind: z.literal('create'),
    ...keyed,
    wording: wordingSchema,
    /** An import's order within each section, where that differs from the order of the changes. */
    places: z.record(reference, z.int()).optional(),
    /** A ruling from a dataset brings these two along. */
    id: publicId.optional(),
    status: statusSchema.optional(),
  }),
  amend: z.strictObject({ kind: z.literal('amend'), ...targeted, wording: wordingSchema }),
  supersede: z.strictObject({
    kind: z.literal('supersede'),
    ...targeted,
    /** A published ruling or erratum, or the change in the same proposal that creates one. */
    by: z.union([z.strictObject({ id: publicId }), z.strictObject({ change: reference })]).nullable(),
    effect: z.enum(EFFECTS),
  }),
  obsolete: z.strictObject({
    kind: z.literal('obsolete'),
    ...targeted,
    reason: line('label.reasonWhyObsolete', 500),
  }),
  reinstate: z.strictObject({ kind: z.literal('reinstate'), ...targeted }),
  reaffirm: z.strictObject({ kind: z.literal('reaffirm'), ...targeted }),
  erratum: z.strictObject({ kind: z.literal('erratum'), ...keyed, erratum: erratumSchema, id: publicId.optional() }),
  'correct-erratum': z.strictObject({
    kind: z.literal('correct-erratum'),
    ...keyed,
    corrects: publicId,
    base: targeted.base,
    erratum: erratumSchema,
  }),
  translate: z.strictObject({
    kind: z.literal('translate'),
    ...keyed,
    /** Of a ruling or an erratum. */
    id: publicId,
    language: languageTag,
    /** The words that it translates, and the published translation that it replaces. */
    original: storedWords,
    before: storedWords.nullable(),
    /** Null takes the translation away. */
    words: storedWords.nullable(),
    /** Only from a dataset, which has it as outdated. */
    isOutdated: z.literal(true).optional(),
  }),
  'reopen-adoption': z.strictObject({ kind: z.literal('reopen-adoption'), ...keyed }),
  /** Items of the register that wait with a proposal for its day. `before` has those that they replace. */
  register: z.strictObject({ kind: z.literal('register'), ...keyed, items: registerEdit, before: registerEdit }),
}

type ChangeSchema = (typeof CHANGE_SCHEMAS)[keyof typeof CHANGE_SCHEMAS]

export const changeSchema = z.discriminatedUnion('kind', Object.values(CHANGE_SCHEMAS) as [ChangeSchema, ChangeSchema])

export type Change = z.output<typeof changeSchema>
export type ChangeOf<Kind extends Change['kind']> = Extract<Change, { kind: Kind }>
export type RulingChange = Extract<Change, { ruling: string }>

export function changesRuling(change: Change): change is RulingChange {
  return 'ruling' in change
}

/** The key of the change that creates this one's successor, if it has one in the same proposal. */
export function successorKey(change: Change): string | null {
  return change.kind === 'supersede' && change.by && 'change' in change.by ? change.by.change : null
}

export const PROPOSAL_STATES = ['draft', 'voting', 'returned', 'enacted', 'withdrawn'] as const

/** In one proposal, which is read and enacted in one transaction. */
export const MAX_CHANGES = 20_000

/** A whole day. An empty text is none. */
export const notBeforeSchema = z
  .string()
  .trim()
  .refine((day) => day === '' || (day.length === 10 && isPartialDate(day)), zodError('council.notBeforeMust'))

export const summarySchema = z.strictObject({
  title: line('label.title', 200),
  reason: lines('label.reason', 5000),
  editorial: z.boolean(),
  // Omitted when empty, so that older versions keep their digests.
  notBefore: notBeforeSchema
    .transform((day) => day || undefined)
    .optional()
    .describe('The day, in UTC, before which it is not published. An empty text takes it away.'),
})

export type Summary = z.output<typeof summarySchema>

/** The summary of a stored proposal or version. */
export function summaryOf(stored: Omit<Summary, 'notBefore'> & { notBefore?: string | null }): Summary {
  const { title, reason, editorial, notBefore } = stored
  return { title, reason, editorial, ...(notBefore && { notBefore }) }
}

/** What the council votes on. */
export interface ProposalText extends Summary {
  changes: Change[]
}

export function describeChange(change: Change): string {
  return say(changeHeading(change))
}

export function changeHeading(change: Change): Message {
  if (changesRuling(change)) return msg(`changeHeading.${change.kind}`, { id: change.ruling })
  if (change.kind === 'translate')
    return msg('changeHeading.translate', {
      id: change.id,
      language: languageName(change.language),
      removes: !change.words,
    })
  return change.kind === 'correct-erratum'
    ? msg('changeHeading.correct', { id: change.corrects })
    : msg(`changeHeading.${change.kind}`)
}

/** A proposal's title or, if its authors gave none, one made from its first change and their count. */
export function titleOf(title: string, first: Change | undefined, count: number): string {
  if (title) return title
  return first ? t('council.untitled', { change: describeChange(first), more: count - 1 }) : t('council.emptyProposal')
}

/** Gives a change with those that must leave with it: a supersession and its new successor go together. */
export function withDependants(changes: Change[], key: string): Change[] {
  const chosen = changes.find((change) => change.key === key)
  if (!chosen) throw new Refusal('not-found', msg('council.changeNotProposal'))
  const root = successorKey(chosen) ?? key
  return changes.filter((change) => change.key === root || successorKey(change) === root)
}
