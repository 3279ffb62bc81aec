import type { Change, Summary } from '../council/change'
import { NO_DECISION } from '../mechanics/decision'
import type { RichText } from '../richtext/nodes'
import type { WordingField } from '../rulings/content'
import type { ErratumContent } from '../rulings/erratum'
import { ERRATUM_FIELDS, type FieldRule, fieldsWhere, RULING_FIELDS } from '../rulings/fields'

/** What one live document holds: a change of a draft, or its title, reason and kind of vote. */
export type DraftPart = Change | Summary
export type Fields = Record<string, unknown>

type LiveKind = FieldRule<unknown>['live']

export const RICH_FIELDS: string[] = fieldsWhere(({ live }) => live === 'rich-text')

/** The fields of a proposal's summary, and of the changes that only set a status. */
const OTHER_FIELDS: Record<keyof Summary | 'by' | 'effect', { live: LiveKind }> = {
  title: { live: 'plain-text' },
  reason: { live: 'plain-text' },
  editorial: { live: 'choice' },
  notBefore: { live: 'choice' },
  by: { live: 'choice' },
  effect: { live: 'choice' },
}
const ALL_FIELDS = new Map(Object.entries({ ...OTHER_FIELDS, ...ERRATUM_FIELDS, ...RULING_FIELDS }))

/** Gives how a field of a shared document is edited. */
export function liveKindOf(field: string): LiveKind {
  const rule = ALL_FIELDS.get(field)
  if (!rule) throw new Error(`No table says how the field ${field} is edited.`)
  return rule.live
}

export const LIVE_PATH = '/desk/live'

export interface DocumentName {
  ruleset: string
  proposal: number
  /** The change's key; empty for the summary. */
  key: string
}

export function writeName({ ruleset, proposal, key }: DocumentName): string {
  return `${ruleset}/${proposal}/${key}`
}

export function readName(name: string): DocumentName | null {
  const [, ruleset, proposal, key = ''] = /^([a-z0-9-]{1,60})\/([1-9]\d{0,8})\/([\w-]{0,100})$/.exec(name) ?? []
  return ruleset ? { ruleset, proposal: Number(proposal), key } : null
}

/** What editors can change in it. Its kind, its ruling and its base are not theirs to set. */
export function fieldsOf(subject: DraftPart): Fields {
  if (!('kind' in subject)) return { ...subject, notBefore: subject.notBefore ?? '' }
  if ('wording' in subject) {
    const { title = '', language = '', constraints = [], decision = NO_DECISION } = subject.wording
    // A document has only the fields that are given here, so an optional one needs its empty value.
    return { ...subject.wording, title, language, constraints, decision } satisfies Record<WordingField, unknown>
  }
  if ('erratum' in subject) {
    const { rules = [], terms = [], diagrams = [] } = subject.erratum
    return { ...subject.erratum, rules, terms, diagrams } satisfies Record<keyof ErratumContent, unknown>
  }
  if (subject.kind === 'supersede') return { by: subject.by, effect: subject.effect }
  return subject.kind === 'obsolete' ? { reason: subject.reason } : {}
}

export function withFields<Edited extends DraftPart>(subject: Edited, fields: Fields): Edited {
  if ('wording' in subject) return { ...subject, wording: fields }
  return 'erratum' in subject ? { ...subject, erratum: fields } : { ...subject, ...fields }
}

/** A source whose text was deleted is still a row in the editor, and no part of the draft. */
export function withoutBlanks<Edited extends DraftPart>(subject: Edited): Edited {
  if (!('wording' in subject)) return subject
  const citations = subject.wording.citations.filter((citation) => citation?.excerpt || String(citation?.text).trim())
  return { ...subject, wording: { ...subject.wording, citations } }
}

/** Whether rich text has any words. While it is being typed, an empty field still has one paragraph. */
export function hasText(text: RichText): boolean {
  return /"(text|mention)"/.test(JSON.stringify(text))
}
