import { canonicalJson, isEqual } from '../canonical-json'
import type { Excerpts } from '../citations/excerpt'
import type { Register } from '../register/items'
import { type DiffLine, diffRichText, isChanged } from '../richtext/diff'
import { EMPTY_TEXT, paragraphs, type RichText } from '../richtext/nodes'
import { type Content, CURRENT } from './content'
import type { ErratumContent } from './erratum'
import { ERRATUM_FIELDS, type FieldRule, fieldLabel, RULING_FIELDS } from './fields'
import { describeStatus } from './labels'

export interface FieldDiff {
  field: string
  label: string
  lines: DiffLine[]
}

type Fields<Values> = { [Field in keyof Required<Values>]: Pick<FieldRule<Values[Field]>, 'show'> }

const CONTENT_FIELDS: Fields<Content> = {
  status: { show: (status) => paragraphs([describeStatus(status)]) },
  ...RULING_FIELDS,
}

/** Gives one entry for each field that differs. A null side is a ruling that does not exist. */
export function diffContent(
  register: Register,
  before: Content | null,
  after: Content | null,
  excerpts?: Excerpts,
): FieldDiff[] {
  const diffs = diffFields(CONTENT_FIELDS, register, before, after, excerpts)
  const isNewAndCurrent = !before && isEqual(after?.status, CURRENT)
  return isNewAndCurrent ? diffs.filter((diff) => diff.field !== 'status') : diffs
}

export function diffErratum(
  register: Register,
  before: ErratumContent | null,
  after: ErratumContent | null,
): FieldDiff[] {
  return diffFields(ERRATUM_FIELDS, register, before, after)
}

/** A field as a diff shows it. */
export interface ShownField {
  field: string
  label: string
  text: RichText
}

/** Every field of a ruling or an erratum, in the order of a diff. */
export function shownFields(
  register: Register,
  subject: Content | ErratumContent,
  excerpts: Excerpts = new Map(),
): ShownField[] {
  const showAll = <Values extends object>(fields: Fields<Values>, values: Values): ShownField[] =>
    (Object.keys(fields) as (keyof Values & string)[]).map((field) => ({
      field,
      label: fieldLabel(field as keyof Content),
      text: fields[field].show(values[field], register, excerpts),
    }))
  return 'answer' in subject ? showAll(CONTENT_FIELDS, subject) : showAll(ERRATUM_FIELDS, subject)
}

export function diffText(label: string, before: string, after: string): FieldDiff[] {
  if (before === after) return []
  return [{ field: label, label, lines: diffRichText(paragraphs([before]), paragraphs([after])) }]
}

function diffFields<Values extends object>(
  fields: Fields<Values>,
  register: Register,
  before: Values | null,
  after: Values | null,
  excerpts: Excerpts = new Map(),
): FieldDiff[] {
  return (Object.keys(fields) as (keyof Values & string)[]).flatMap((field) => {
    if (before && after && isEqual(before[field], after[field])) return []
    const { show } = fields[field]
    const shown = (side: Values | null): RichText => (side ? show(side[field], register, excerpts) : EMPTY_TEXT)
    let lines = diffRichText(shown(before), shown(after))
    if (before && after && !lines.some(isChanged)) {
      // Two ids can have one name, after a merge for instance.
      lines = diffRichText(paragraphs([spell(before[field])]), paragraphs([spell(after[field])]))
    }
    return lines.length > 0 ? [{ field, label: fieldLabel(field as keyof Content), lines }] : []
  })
}

function spell(value: unknown): string {
  return [value]
    .flat()
    .map((member) => (typeof member === 'string' ? member : canonicalJson(member)))
    .join(',')
}
