import { z } from 'zod'
import { isEqual } from '../canonical-json'
import type { Change } from '../council/change'
import { describeDate } from '../dates/describe-date'
import { parseInput, partialDate, requiredLine } from '../input'
import type { Ruling, View } from '../ledger/view'
import { msg, t } from '../messages/message'
import { invalid } from '../refusal'
import type { Filed, Register } from '../register/items'
import { findItem, requireAuthority } from '../register/lookup'
import { sectionLabel } from '../register/sections'
import type { Wording } from '../rulings/content'
import { wordingOf, wordingSchema } from '../rulings/content'
import { termCalled, termWithId } from '../terms/find-term'
import { shorten } from '../text'

/** One change that is made to many rulings. Sections, terms and authorities are given by id. */
export const bulkChangeSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['add-section', 'move-to-section', 'remove-section']), section: z.string() }),
  z.strictObject({ kind: z.enum(['add-term', 'remove-term']), term: z.string().describe('Its id or its name.') }),
  z.strictObject({ kind: z.literal('set-authority'), authority: z.string() }),
  z.strictObject({ kind: z.literal('set-date'), decided: partialDate('label.dateDecided') }),
  z.strictObject({ kind: z.literal('add-source'), source: requiredLine('label.citation', 1000) }),
  z.strictObject({ kind: z.literal('obsolete'), why: requiredLine('label.reasonWhyObsolete', 500) }),
  z.strictObject({ kind: z.enum(['reaffirm', 'reinstate']) }),
])
export type BulkChange = z.output<typeof bulkChangeSchema>

export const BULK_KINDS = [
  'add-section',
  'move-to-section',
  'remove-section',
  'add-term',
  'remove-term',
  'set-authority',
  'set-date',
  'add-source',
  'reaffirm',
  'obsolete',
  'reinstate',
] as const satisfies BulkChange['kind'][]

/** Gives a proposal's changes, and what they do in words. A ruling that the change would leave as it is gets none. */
export function bulkChanges(view: View, rulings: Ruling[], bulk: BulkChange): { changes: Change[]; title: string } {
  const { name, edit } = editFor(view.register, bulk)
  const changes = rulings.flatMap(({ id, revision, content }): Change[] => {
    const target = { key: `bulk-${id}`, ruling: id, base: revision }
    const { state } = content.status
    if (bulk.kind === 'reaffirm') return state === 'current' ? [{ kind: 'reaffirm', ...target }] : []
    if (bulk.kind === 'reinstate') return state === 'current' ? [] : [{ kind: 'reinstate', ...target }]
    if (bulk.kind === 'obsolete') return state === 'current' ? [{ kind: 'obsolete', ...target, reason: bulk.why }] : []
    const wording = parseInput(wordingSchema, { ...wordingOf(content), ...edit?.(content) })
    return isEqual(wording, wordingOf(content)) ? [] : [{ kind: 'amend', ...target, wording }]
  })
  return { changes, title: shorten(t(`bulkTitle.${bulk.kind}`, { name }), 200) }
}

interface Edit {
  /** Of what is added, removed or set. */
  name: string
  edit?(wording: Wording): Partial<Wording>
}

function editFor(register: Register, bulk: BulkChange): Edit {
  switch (bulk.kind) {
    case 'add-section':
    case 'move-to-section':
    case 'remove-section': {
      const section = findItem(register.sections, bulk.section)
      if (!section) throw invalid('change.section', msg('bulk.chooseSection'))
      const edit = ({ sections }: Wording): Partial<Wording> => ({
        sections:
          bulk.kind === 'move-to-section'
            ? [section.id]
            : refile(register.sections, sections, section.id, bulk.kind === 'add-section'),
      })
      return { name: sectionLabel(register, section.id), edit }
    }
    case 'add-term':
    case 'remove-term': {
      const term = termCalled(register, bulk.term) ?? termWithId(register, bulk.term)
      if (!term) throw invalid('change.term', msg('bulk.noSuchTerm', { name: bulk.term }))
      return {
        name: term.name,
        edit: ({ terms }) => ({ terms: refile(register.terms, terms, term.id, bulk.kind === 'add-term') }),
      }
    }
    case 'set-authority': {
      const { id, name } = requireAuthority(register, bulk.authority)
      return {
        name,
        edit: ({ authority }) => (findItem(register.authorities, authority)?.id === id ? {} : { authority: id }),
      }
    }
    case 'set-date':
      return { name: describeDate(bulk.decided), edit: () => ({ decided: bulk.decided }) }
    case 'add-source':
      return { name: bulk.source, edit: ({ citations }) => ({ citations: [...citations, { text: bulk.source }] }) }
    default:
      return { name: '' }
  }
}

/** Adds an id to a list, or takes it out. An id that was merged into it counts as it. */
function refile(items: ReadonlyMap<string, Filed>, ids: string[], id: string, isAdded: boolean): string[] {
  const others = ids.filter((other) => findItem(items, other)?.id !== id)
  if (!isAdded) return others
  return others.length < ids.length ? ids : [...ids, id]
}
