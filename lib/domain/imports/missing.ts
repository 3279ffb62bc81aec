import type { Ruling, View } from '../ledger/view'
import { sectionPath } from '../register/sections'
import { toPlainText } from '../richtext/plain-text'
import type { Wording } from '../rulings/content'
import { hashOf } from '../text'
import { wordKey } from './compare'

/** An import that has this share of the rulings that no source is known for is a copy of them all. Chosen by hand. */
const WHOLE_SHARE = 0.8

/** A number by which a source remembers that it had this ruling. A proposed ruling has no id yet. */
export function claimOf({ question, answer }: Pick<Wording, 'question' | 'answer'>): number {
  return hashOf(wordKey(`${question ?? ''}\n${toPlainText(answer)}`))
}

export interface Claims {
  /** Those of the sources that are being imported again. */
  ofThese: Set<number>
  ofOthers: number[][]
}

/**
 * Narrows the rulings that an import lacks to those that its files can be expected to have. One that came from another
 * source is not missing. One whose source is not known is missing if the files have others of its top section.
 */
export function expectedOf(
  view: View,
  { lacking, matched }: { lacking: Ruling[]; matched: Ruling[] },
  earlier: ReadonlyMap<string, Wording[]>,
  claims: Claims,
): Ruling[] {
  if (lacking.length === 0) return lacking
  const claimsOf = ({ id, content }: Ruling): number[] => [content, ...(earlier.get(id) ?? [])].map(claimOf)
  const found = new Set(matched.flatMap(claimsOf))
  // A source whose rulings are mostly here is the same archive in another form.
  const isSameArchive = (source: number[]): boolean =>
    source.filter((claim) => found.has(claim)).length > source.length / 2
  const here = new Set([...claims.ofThese, ...claims.ofOthers.filter(isSameArchive).flat()])
  const elsewhere = new Set(claims.ofOthers.flat())

  const topsOf = ({ content }: Ruling): string[] =>
    content.sections.length > 0 ? content.sections.map((id) => sectionPath(view.register, id)[0]?.id ?? id) : ['']
  const covered = new Set(matched.flatMap(topsOf))
  const isWhole = matched.length >= WHOLE_SHARE * (matched.length + lacking.length)
  return lacking.filter((ruling) => {
    const all = claimsOf(ruling)
    if (all.some((claim) => here.has(claim))) return true
    return !all.some((claim) => elsewhere.has(claim)) && (isWhole || topsOf(ruling).some((id) => covered.has(id)))
  })
}
