import { canonicalJson, isEqual } from '../canonical-json'
import type { Excerpts } from '../citations/excerpt'
import { describeDate } from '../dates/describe-date'
import { describeConstraint } from '../mechanics/constraint'
import { describeDecision } from '../mechanics/decision'
import { t } from '../messages/message'
import { describePages } from '../pages'
import type { Filed, Register } from '../register/items'
import { findItem } from '../register/lookup'
import { sectionLabel } from '../register/sections'
import { type DiffLine, diffRichText, isChanged } from '../richtext/diff'
import { EMPTY_TEXT, paragraphs, type RichText } from '../richtext/nodes'
import { type Content, CURRENT } from './content'
import type { ErratumContent } from './erratum'
import { describeStatus, LINK_LABELS, VERDICT_LABELS } from './labels'

export interface FieldDiff {
  field: string
  label: string
  lines: DiffLine[]
}

type Fields<Subject> = {
  [Field in keyof Required<Subject>]: {
    label: string
    show: (value: Subject[Field], register: Register, excerpts: Excerpts) => RichText
  }
}

const RULING_FIELDS: Fields<Content> = {
  status: { label: t('ruling.status'), show: (status) => paragraphs([describeStatus(status)]) },
  question: { label: t('ruling.question'), show: (question) => paragraphs([question ?? '']) },
  verdict: { label: t('ruling.verdict'), show: (verdict) => paragraphs([verdict ? VERDICT_LABELS[verdict] : '']) },
  answer: { label: t('ruling.answer'), show: (answer) => answer },
  note: { label: t('ruling.archivistsNote'), show: (note) => note },
  citations: {
    label: t('ruling.sources'),
    show: (citations, _, excerpts) => paragraphs(citations.map((citation) => describeCitation(citation, excerpts))),
  },
  sections: {
    label: t('ruling.sections'),
    show: (ids, register) => paragraphs(ids.map((id) => sectionLabel(register, id))),
  },
  terms: { label: t('ruling.terms'), show: (ids, register) => paragraphs(ids.map((id) => nameOf(register.terms, id))) },
  links: {
    label: t('ruling.links'),
    show: (links) => paragraphs(links.map((link) => `${LINK_LABELS[link.type]} ${link.ruling}`)),
  },
  constraints: {
    label: t('ruling.listChecks'),
    show: (all = [], register) => paragraphs(all.map((constraint) => describeConstraint(register, constraint))),
  },
  decision: {
    label: t('ruling.workedExamples'),
    show: (decision) => paragraphs(decision ? describeDecision(decision) : []),
  },
  authority: { label: t('ruling.authority'), show: (id, register) => paragraphs([nameOf(register.authorities, id)]) },
  decided: { label: t('ruling.decided'), show: (date) => paragraphs([date ? describeDate(date) : '']) },
}

const ERRATUM_FIELDS: Fields<ErratumContent> = {
  title: { label: t('ruling.title'), show: (title) => paragraphs([title]) },
  publication: {
    label: t('ruling.publication'),
    show: (id, register) => paragraphs([nameOf(register.publications, id ?? '')]),
  },
  pages: { label: t('ruling.pages'), show: (pages) => paragraphs([pages.length > 0 ? describePages(pages) : '']) },
  text: { label: t('ruling.newWording'), show: (text) => paragraphs([text]) },
  oldText: { label: t('ruling.oldWording'), show: (text) => paragraphs([text]) },
  date: { label: t('ruling.date'), show: (date) => paragraphs([date ? describeDate(date) : '']) },
}

export function fieldLabel(field: keyof Content): string {
  return RULING_FIELDS[field].label
}

/** One entry for each field that differs, so the list is empty only when the two are equal. Null is no ruling. */
export function diffContent(
  register: Register,
  before: Content | null,
  after: Content | null,
  excerpts?: Excerpts,
): FieldDiff[] {
  const diffs = diffFields(RULING_FIELDS, register, before, after, excerpts)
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
  const showAll = <Subject extends object>(fields: Fields<Subject>, values: Subject): ShownField[] =>
    (Object.keys(fields) as (keyof Subject & string)[]).map((field) => ({
      field,
      label: fields[field].label,
      text: fields[field].show(values[field], register, excerpts),
    }))
  return 'answer' in subject ? showAll(RULING_FIELDS, subject) : showAll(ERRATUM_FIELDS, subject)
}

export function diffText(label: string, before: string, after: string): FieldDiff[] {
  return before === after
    ? []
    : [{ field: label, label, lines: diffRichText(paragraphs([before]), paragraphs([after])) }]
}

function diffFields<Subject extends object>(
  fields: Fields<Subject>,
  register: Register,
  before: Subject | null,
  after: Subject | null,
  excerpts: Excerpts = new Map(),
): FieldDiff[] {
  return (Object.keys(fields) as (keyof Subject & string)[]).flatMap((field) => {
    if (before && after && isEqual(before[field], after[field])) return []
    const { label, show } = fields[field]
    const shown = (side: Subject | null): RichText => (side ? show(side[field], register, excerpts) : EMPTY_TEXT)
    let lines = diffRichText(shown(before), shown(after))
    if (before && after && !lines.some(isChanged)) {
      // Two ids can have one name, after a merge for instance.
      lines = diffRichText(paragraphs([spell(before[field])]), paragraphs([spell(after[field])]))
    }
    return lines.length > 0 ? [{ field, label, lines }] : []
  })
}

function describeCitation({ text, excerpt: digest }: Content['citations'][number], excerpts: Excerpts): string {
  if (!digest) return text
  const { text: quoted, speaker } = excerpts.get(digest) ?? {}
  return quoted ? `${text}: “${quoted}”${speaker ? ` (${speaker})` : ''}` : t('ruling.pinsPassageReaders', { text })
}

function spell(value: unknown): string {
  return [value]
    .flat()
    .map((member) => (typeof member === 'string' ? member : canonicalJson(member)))
    .join(',')
}

function nameOf(items: ReadonlyMap<string, Filed & { name: string }>, id: string): string {
  return findItem(items, id)?.name ?? id
}
