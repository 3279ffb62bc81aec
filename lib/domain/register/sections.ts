import { indexBy } from '../index-by'
import type { Register, Section } from './items'
import { findItem, liveItems } from './lookup'

/** The section and its ancestors, outermost first. */
export function sectionPath(register: Register, id: string): Section[] {
  const path: Section[] = []
  for (let section = findItem(register.sections, id); section; ) {
    path.unshift(section)
    section = section.parent ? findItem(register.sections, section.parent) : undefined
  }
  return path
}

export function sectionLabel(register: Register, id: string): string {
  return sectionPath(register, id)
    .map((section) => section.name)
    .join(' › ')
}

export interface OutlineEntry {
  section: Section
  depth: number
}

/** The tree in reading order: each section, then those below it. */
export function outline(register: Register): OutlineEntry[] {
  const children = indexBy(liveItems(register.sections), ({ parent }) => [parent ?? ''])
  const below = (parent: string, depth: number): OutlineEntry[] =>
    (children.get(parent) ?? []).flatMap((section) => [{ section, depth }, ...below(section.id, depth + 1)])
  return below('', 0)
}
