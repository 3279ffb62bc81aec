import { z } from 'zod'
import { canonicalJson } from '../canonical-json'
import { line, lines, partialDate, reference, requiredLine } from '../input'
import { constraintsSchema } from '../mechanics/constraint'
import { decisionSchema, isBlank } from '../mechanics/decision'
import { t } from '../messages/message'
import { languageTag } from '../register/items'
import { richText } from '../richtext/canonicalise'
import { EMPTY_TEXT } from '../richtext/nodes'
import { toPlainText } from '../richtext/plain-text'
import { oneLine, shorten } from '../text'

export const VERDICTS = ['yes', 'no', 'mixed', 'unresolved'] as const
export type Verdict = (typeof VERDICTS)[number]

/** The links that an archivist makes. "Supersedes" follows from the retired ruling's status. */
export const LINK_TYPES = ['relies-on', 'clarifies', 'distinguishes', 'same-as', 'conflicts-with'] as const
/** Points out of the ruleset, at the matching ruling of another edition. */
export const OTHER_EDITION = 'other-edition'
export const EFFECTS = ['confirms', 'reverses'] as const

/** Far more citations, sections or links than a real ruling has. */
const MAX_LIST = 200
/** A ruling on a group of cards concerns each of them. */
const MAX_TERMS = 1000

/** About two lines of a heading on a phone. */
export const MAX_TITLE = 120
export const titleSchema = line('label.shortTitle', MAX_TITLE)
  .nullable()
  .describe('A short heading. Null or an empty text takes it away.')

/** The id of a ruling or an erratum, in any letter case. */
export const publicId = reference.toUpperCase()

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [canonicalJson(item), item])).values()]
}

/** What an archivist writes. A draft may leave the answer empty; a submission may not. */
export const wordingSchema = z.strictObject({
  // Omitted when empty, so that older revisions keep their hashes.
  title: titleSchema.transform((title) => title || undefined).optional(),
  question: lines('label.question', 5000)
    .nullable()
    .transform((question) => question || null),
  verdict: z.enum(VERDICTS).nullable(),
  answer: richText('label.answer'),
  note: richText('label.archivistsNote'),
  citations: z
    .array(
      z.strictObject({
        text: requiredLine('label.citation', 1000),
        excerpt: reference.optional().describe('The salted digest of a pinned passage.'),
      }),
    )
    .max(MAX_LIST)
    .overwrite(distinct),
  sections: z.array(reference).max(MAX_LIST).overwrite(distinct),
  terms: z.array(reference).max(MAX_TERMS).overwrite(distinct),
  links: z
    .array(z.strictObject({ type: z.enum([...LINK_TYPES, OTHER_EDITION]), ruling: publicId }))
    .max(MAX_LIST)
    .overwrite(distinct),
  authority: reference,
  decided: partialDate('label.dateDecided').nullable(),
  // These three are omitted when empty, so that older revisions keep their hashes.
  language: languageTag
    .or(z.literal(''))
    .transform((language) => language || undefined)
    .optional()
    .describe('Of its question and answer. Without one, that is the ruleset’s.'),
  constraints: constraintsSchema.transform((all) => (all.length > 0 ? all : undefined)).optional(),
  decision: decisionSchema
    .nullable()
    .transform((logic) => (logic && !isBlank(logic) ? logic : undefined))
    .optional(),
})

export type Wording = z.output<typeof wordingSchema>
export type WordingField = keyof Wording
export type Link = Wording['links'][number]
export const WORDING_FIELDS = wordingSchema.keyof().options

const successorSchema = z.strictObject({ kind: z.enum(['ruling', 'erratum']), id: publicId, effect: z.enum(EFFECTS) })
export type Successor = z.output<typeof successorSchema>

export const statusSchema = z.discriminatedUnion('state', [
  z.strictObject({ state: z.literal('current') }),
  z.strictObject({ state: z.literal('superseded'), by: successorSchema }),
  z.strictObject({ state: z.literal('obsolete'), reason: requiredLine('label.reasonWhyObsolete', 500) }),
])
export type Status = z.output<typeof statusSchema>

/** The immutable content of a revision. */
export interface Content extends Wording {
  status: Status
}

export const CURRENT: Status = { state: 'current' }

export function blankWording(authority: string): Wording {
  return {
    question: null,
    verdict: null,
    answer: EMPTY_TEXT,
    note: EMPTY_TEXT,
    citations: [],
    sections: [],
    terms: [],
    links: [],
    authority,
    decided: null,
  }
}

export function wordingOf({ status: _status, ...wording }: Content): Wording {
  return wording
}

/** Above a ruling's own text: its short title, the question or, for a plain statement, its id. */
export function titleOf(id: string, { title, question }: Pick<Wording, 'title' | 'question'>): string {
  return title ?? question ?? t('ruling.ruling', { id })
}

/** What a ruling is called in a list: its short title, or else its headline. */
export function captionOf(wording: Pick<Wording, 'title' | 'question' | 'answer'>): string {
  return wording.title ?? headline(wording)
}

/** The question or, for a plain statement, how it begins. */
export function headline(wording: Pick<Wording, 'question' | 'answer'>): string {
  return wording.question ?? shorten(oneLine(toPlainText(wording.answer)), 140)
}

export function otherEditionsOf({ links }: Pick<Wording, 'links'>): string[] {
  return links.flatMap(({ type, ruling }) => (type === OTHER_EDITION ? ruling : []))
}

export function excerptsIn(wordings: Pick<Wording, 'citations'>[]): string[] {
  return [...new Set(wordings.flatMap(({ citations }) => citations.flatMap(({ excerpt }) => excerpt ?? [])))]
}
