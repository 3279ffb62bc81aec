import { ERRATUM_FIELDS, type FieldRule, RULING_FIELDS } from '../rulings/fields'

/** The keys under which a game's things are named. One word of a person's name proves nothing there: "Mark of Chaos". */
const NAMES = new Set(['name', 'aliases', 'searchWords', 'game', 'book', 'set', 'names', 'printing'])
/** The keys under which people write freely, outside the fields of a ruling or an erratum. */
const PROSE = new Set('reason title description preface credit licence url href question text'.split(' '))

export interface FreeText {
  path: string[]
  text: string
  isName: boolean
}

/** Gives every text that someone typed in a value, at any depth. Ids, digests and choices are left out. */
export function freeTextsIn(value: unknown, path: string[] = []): FreeText[] {
  if (typeof value === 'object' && value !== null) {
    const rules = fieldRulesFor(value)
    return Object.entries(value).flatMap(([key, inner]) => {
      const typed = rules[key]?.typed(inner).filter(Boolean)
      return typed?.map((text) => ({ path: [...path, key], text, isName: false })) ?? freeTextsIn(inner, [...path, key])
    })
  }
  const key = path.findLast((step) => !/^\d+$/.test(step)) ?? ''
  // A generated reason's parameters repeat names that people typed.
  const isParam = path.at(-2) === 'params'
  const isFree = typeof value === 'string' && value !== '' && (isParam || NAMES.has(key) || PROSE.has(key))
  return isFree ? [{ path, text: value, isName: !isParam && NAMES.has(key) }] : []
}

/** A ruling or an erratum is searched as its table says, and has no masks. Anything else is searched by its keys. */
function fieldRulesFor(value: object): Partial<Record<string, FieldRule<unknown>>> {
  // A translation has an answer too, but no verdict.
  if ('answer' in value && 'verdict' in value) return RULING_FIELDS
  return 'oldText' in value ? ERRATUM_FIELDS : {}
}

/** Joins a value's typed texts into one, for searching. The runs of a paragraph follow each other, so a name may span them. */
export function wordsIn(value: unknown): string {
  const paragraphOf = ({ path }: FreeText): string | null =>
    path.at(-3) === 'content' ? path.slice(0, -2).join() : null
  const texts = freeTextsIn(value)
  const isLink = ({ path }: FreeText): boolean => path.at(-1) === 'href'
  // Links go last, so that they part no two runs. No name spans a bar.
  const ordered = [...texts.filter((text) => !isLink(text)), ...texts.filter(isLink)]
  const runs = ordered.map((run, index) => {
    const before = ordered[index - 1]
    const continues = !before || (paragraphOf(run) !== null && paragraphOf(run) === paragraphOf(before))
    return continues ? run.text : ` | ${run.text}`
  })
  return runs.join('')
}
