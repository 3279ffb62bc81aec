import type { Moment } from '../dates/moment'

/** The catalogue elements that are one term. */
export interface Binding {
  term: string
  /** Those whose name matches and those that are confirmed, less those that are refused. */
  ids: string[]
  confirmed: string[]
  refused: string[]
}

/** `digest` is that of its elements, which are kept outside the ledger. */
export interface HeldCatalogue extends CatalogueHead {
  digest: string
}

/** A bound element that newer catalogues call something else, or, with no `now`, lack. */
export interface Drift {
  id: string
  kind: ElementKind
  catalogue: string
  terms: string[]
  was: string
  now: string | null
  /** If it vanished: a new element of its catalogue with the same name. */
  newId?: string
}

/** Catalogues and bindings are whole: new, or replacing the one with the same id or term. */
export interface BuilderEdit {
  catalogues?: HeldCatalogue[]
  removed?: string[]
  bindings?: Binding[]
  drift?: Drift[]
}

/** What a ruleset knows of its army builder. */
export interface Builder {
  catalogues: ReadonlyMap<string, HeldCatalogue & Moment>
  bindings: ReadonlyMap<string, Binding>
  /** Oldest first. */
  drift: readonly (Drift & Moment)[]
}

export const NO_BUILDER: Builder = { catalogues: new Map(), bindings: new Map(), drift: [] }

/** Applies edits in turn, with one copy of each map. */
export function applyBuilderEdits(builder: Builder, edits: { edit: BuilderEdit; moment: Moment }[]): Builder {
  if (edits.length === 0) return builder
  const catalogues = new Map(builder.catalogues)
  const bindings = new Map(builder.bindings)
  const drift = [...builder.drift]
  for (const { edit, moment } of edits) {
    for (const file of edit.catalogues ?? []) catalogues.set(file.id, { ...file, ...moment })
    for (const id of edit.removed ?? []) catalogues.delete(id)
    for (const binding of edit.bindings ?? []) bindings.set(binding.term, binding)
    for (const change of edit.drift ?? []) drift.push({ ...change, ...moment })
  }
  return { catalogues, bindings, drift }
}

export function boundIds({ bindings }: Builder, term: string): string[] {
  return bindings.get(term)?.ids ?? []
}

export function unbound(term: string): Binding {
  return { term, ids: [], confirmed: [], refused: [] }
}

/** `army` is a catalogue itself, and `force` one of the lists in it. An `info` group only holds rules. */
export type ElementKind = 'army' | 'force' | 'entry' | 'group' | 'rule' | 'profile' | 'category' | 'info' | 'link'

export interface CatalogueHead {
  id: string
  name: string
  kind: 'system' | 'army' | 'library'
  revision: number
  /** The game system that it belongs to, or is. */
  system: { id: string; revision: number }
}
