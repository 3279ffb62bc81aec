import type { Excerpts } from '../citations/excerpt'
import { describeDate } from '../dates/describe-date'
import { describeLocator } from '../locator'
import { describeConstraint } from '../mechanics/constraint'
import { describeDecision } from '../mechanics/decision'
import { languageName } from '../messages/languages'
import { t } from '../messages/message'
import { describePages } from '../pages'
import type { Filed, Register } from '../register/items'
import { findItem } from '../register/lookup'
import { sectionLabel } from '../register/sections'
import { typedIn } from '../richtext/node-rules'
import { paragraphs, type RichText } from '../richtext/nodes'
import type { Content, Wording, WordingField } from './content'
import type { ErratumContent } from './erratum'
import { diagramsAsText } from './erratum'
import { LINK_LABELS, VERDICT_LABELS } from './labels'

/** What the program must know of any field. Its label is the message "field.NAME". */
export interface FieldRule<Value> {
  /** Gives the value as a diff shows and compares it. */
  show(value: Value, register: Register, excerpts: Excerpts): RichText
  /** Gives every text in it that a person typed. Redaction searches these. */
  typed(value: Value): string[]
  /**
   * How two people's edits in a shared draft come together: letter by letter (both kinds of text), member by member
   * (`set`), field by field (`rows`, and the three lists of `decision`), or with the later one winning (`choice`).
   */
  live: 'plain-text' | 'rich-text' | 'set' | 'rows' | 'decision' | 'choice'
}

interface RulingFieldRule<Value> extends FieldRule<Value> {
  /** How two proposals that both changed it are merged. If it is `whole`, they conflict. */
  merge: 'whole' | (Value extends RichText ? 'by-paragraph' : Value extends unknown[] ? 'by-member' : never)
  /** How far an editorial proposal, which needs only one approval, may change it. */
  editorial: 'never' | 'a-few-words' | 'pinpoints' | 'freely'
}

const nothing = (): string[] => []
const showDate = (date: string | null): RichText => paragraphs([date ? describeDate(date) : ''])

const RICH_TEXT: RulingFieldRule<RichText> = {
  show: (text) => text,
  typed: typedIn,
  live: 'rich-text',
  merge: 'by-paragraph',
  editorial: 'a-few-words',
}
const CHOICE = { typed: nothing, live: 'choice', merge: 'whole', editorial: 'never' } as const
const FILING = { typed: nothing, live: 'set', merge: 'by-member', editorial: 'freely' } as const

/** Every field of a ruling, in the order of a diff. A new field of `Wording` does not compile until it is here. */
export const RULING_FIELDS: { [Field in WordingField]: RulingFieldRule<Wording[Field]> } = {
  title: {
    show: (title) => paragraphs([title ?? '']),
    typed: (title) => [title ?? ''],
    live: 'plain-text',
    merge: 'whole',
    editorial: 'a-few-words',
  },
  question: {
    show: (question) => paragraphs([question ?? '']),
    typed: (question) => [question ?? ''],
    live: 'plain-text',
    merge: 'whole',
    editorial: 'a-few-words',
  },
  verdict: { ...CHOICE, show: (verdict) => paragraphs([verdict ? VERDICT_LABELS[verdict] : '']) },
  answer: RICH_TEXT,
  note: RICH_TEXT,
  citations: {
    show: (citations, _, excerpts) => paragraphs(citations.map((citation) => describeCitation(citation, excerpts))),
    typed: (citations) => citations.map(({ text }) => text),
    live: 'rows',
    merge: 'by-member',
    editorial: 'pinpoints',
  },
  sections: { ...FILING, show: (ids, register) => paragraphs(ids.map((id) => sectionLabel(register, id))) },
  terms: { ...FILING, show: (ids, register) => paragraphs(ids.map((id) => nameOf(register.terms, id))) },
  links: {
    ...FILING,
    show: (links) => paragraphs(links.map((link) => `${LINK_LABELS[link.type]} ${link.ruling}`)),
    editorial: 'never',
  },
  constraints: {
    show: (all = [], register) => paragraphs(all.map((constraint) => describeConstraint(register, constraint))),
    typed: nothing,
    live: 'rows',
    merge: 'by-member',
    editorial: 'never',
  },
  decision: {
    show: (decision) => paragraphs(decision ? describeDecision(decision) : []),
    typed: (decision) => (decision ? describeDecision(decision) : []),
    live: 'decision',
    merge: 'whole',
    editorial: 'never',
  },
  authority: { ...CHOICE, show: (id, register) => paragraphs([nameOf(register.authorities, id)]) },
  decided: { ...CHOICE, show: showDate },
  language: { ...CHOICE, show: (language = '') => paragraphs([languageName(language)]), editorial: 'freely' },
}

const PLAIN_TEXT: FieldRule<string> = {
  show: (text) => paragraphs([text]),
  typed: (text) => [text],
  live: 'plain-text',
}

/** Every field of an erratum, in the order of a diff. */
export const ERRATUM_FIELDS: { [Field in keyof Required<ErratumContent>]: FieldRule<ErratumContent[Field]> } = {
  title: PLAIN_TEXT,
  publication: { ...CHOICE, show: (id, register) => paragraphs([nameOf(register.publications, id ?? '')]) },
  pages: { ...CHOICE, show: (pages) => paragraphs([pages.length > 0 ? describePages(pages) : '']) },
  rules: { ...CHOICE, show: (rules) => paragraphs([describeLocator({ pages: [], rules })]) },
  terms: { ...FILING, show: (ids = [], register) => paragraphs(ids.map((id) => nameOf(register.terms, id))) },
  text: PLAIN_TEXT,
  diagrams: { show: diagramsAsText, typed: (all = []) => all.map(({ description }) => description), live: 'set' },
  oldText: PLAIN_TEXT,
  date: { ...CHOICE, show: showDate },
}

/** Gives the rule of a field that is not known until the program runs. */
export function ruleOf(field: WordingField): Omit<RulingFieldRule<unknown>, 'merge'> & { merge: string } {
  return RULING_FIELDS[field]
}

/** Gives the fields of a ruling whose rule passes the test, in the order of a diff. */
export function fieldsWhere(test: (rule: ReturnType<typeof ruleOf>) => boolean): WordingField[] {
  return (Object.keys(RULING_FIELDS) as WordingField[]).filter((field) => test(ruleOf(field)))
}

export function fieldLabel(field: keyof Content | keyof ErratumContent): string {
  return t(`field.${field}`)
}

function nameOf(items: ReadonlyMap<string, Filed & { name: string }>, id: string): string {
  return (findItem(items, id) ?? items.get(id))?.name ?? id
}

function describeCitation({ text, excerpt: digest }: Content['citations'][number], excerpts: Excerpts): string {
  if (!digest) return text
  const { text: quoted, speaker } = excerpts.get(digest) ?? {}
  return quoted ? `${text}: “${quoted}”${speaker ? ` (${speaker})` : ''}` : t('ruling.pinsPassageReaders', { text })
}
