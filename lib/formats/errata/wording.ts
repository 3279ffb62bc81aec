import { erratumFieldNamed } from '../../domain/imports/erratum-columns'
import { type Block, cutBlock, sliceSpans, textOf } from '../document/blocks'
import { typedItem } from '../document/typed'
import { isOpenLine, VERBS } from './heads'

/** What opens a line and says which wording follows. `length` includes the space after it. */
export interface Label {
  field: 'old' | 'new'
  length: number
}

/** "[NEW TEXT]", "(old)", "Old text:", "Was –", or such words alone on their line. */
const LABEL = /^(?:[[(]([^\])]{3,25})[\])]:?|([\p{L}' ]{3,25}?) ?(?::|\s[-–—](?=\s)|$))\s*/u

export function labelIn(block: Block | undefined): Label | null {
  const text = block && isOpenLine(block) ? textOf({ spans: block.spans.slice(0, 10) }) : ''
  const bullet = typedItem(text)?.length ?? 0
  const [whole = '', bracketed, bare] = LABEL.exec(text.slice(bullet, bullet + 60)) ?? []
  const field = erratumFieldNamed(bracketed ?? bare ?? '')
  // "Errata" alone is a heading.
  if (/^(errata|corrections|updated?)$/i.test(whole.trim())) return null
  return field === 'old' || field === 'new' ? { field, length: bullet + whole.length } : null
}

export function isLabelAlone(block: Block | undefined): boolean {
  return block !== undefined && labelIn(block)?.length === textOf(block).length
}

/** A further label within a line that opens with one: "Old: Swim 3. New: Swim 2." */
const INNER_LABEL = /(?<=[.!"”’]\s)\[?(?:old|new|now|was|alt|neu|should read)(?: text| wording)?[\]:]/gi

export function splitAtLabels(block: Block): Block[] {
  const cuts = labelIn(block) ? [...textOf(block).matchAll(INNER_LABEL)].map(({ index }) => index) : []
  return cuts.length > 0 ? cutBlock(block, cuts) : [block]
}

/**
 * Parts an erratum's lines into old and new wording by their labels. A label that comes again starts another pair. With no
 * label for old wording, all of it is new, and stays as it is written.
 */
export function pairsIn(lines: Block[]): { old: Block[]; new: Block[]; labels: string[] }[] {
  const body = lines.flatMap(splitAtLabels)
  const labels = body.map(labelIn)
  if (!labels.some((label) => label?.field === 'old')) return [{ old: [], new: lines, labels: [] }]
  const pairs: ReturnType<typeof pairsIn> = []
  let seen = new Set<Label['field']>()
  let field: Label['field'] = 'new'
  for (const [index, block] of body.entries()) {
    const label = labels[index]
    if (pairs.length === 0 || (label && seen.has(label.field) && seen.size === 2)) {
      pairs.push({ old: [], new: [], labels: [] })
      seen = new Set()
    }
    const pair = pairs.at(-1) as (typeof pairs)[number]
    if (!label) {
      pair[field].push(block)
      continue
    }
    field = label.field
    seen.add(field)
    pair.labels.push(textOf(block).slice(0, label.length))
    const spans = sliceSpans(block.spans, label.length)
    pair[field].push({ ...block, kind: 'text', start: 'paragraph', within: [], spans })
  }
  return pairs
}

const REMARK = /^(reason(ing)?|rationale|why|notes?|comment|grund|begründung|hinweis|anmerkung)\s?:/i

/** What is never a game's text. */
const ABOUT_THE_LIST = /^(thanks|thank you|last updated|(designer|editor|developer)['’]?s['’]? notes?)\b/i

/** The first line of a pair's wording that may be a remark on it: it says so, or only the later wording has such a paragraph. */
export function remarkIn(pair: { old: Block[]; new: Block[] }): Block | undefined {
  const [first = [], last = []] = [pair.old, pair.new].sort((a, b) => (a[0]?.line ?? 0) - (b[0]?.line ?? 0))
  if (first.length === 0 || last.length === 0) return pair.new.find((block) => ABOUT_THE_LIST.test(textOf(block)))
  const paragraphsIn = (blocks: Block[]): Block[] =>
    blocks.filter((block) => block.start === 'paragraph' && textOf(block).trim() !== '')
  return last.find((block) => REMARK.test(textOf(block))) ?? paragraphsIn(last)[paragraphsIn(first).length]
}

const OPENING_QUOTE = `["“„«'‘]`
/** Double quotes end a quotation, unless they are inches. Single ones may be apostrophes. */
const QUOTED = String.raw`${OPENING_QUOTE}((?:[^\n"“”„]|(?<=\d)["”]){1,2000}?)["”“»'’]`
/** After these words a quotation names the place to change: `the first line of "Special Rules"`. */
const PLACE =
  /\b(?:of|in|under|on|at|for|after|before|below|above|beneath|following|headed|titled|entitled|named|called|begins|beginning|starting|starts|ending|with|von|unter|nach|vor|bei|im|des|der)(?: the)?(?: (?:section|rule|heading|entry|paragraph|box|abschnitts?))?$/i
/** Those that end in such a word, and still lead to the old words. */
const WORDS_OF = /\b(?:text|words?|instances?|occurrences?|mentions?|uses?) of$/i
/** `Change "old words" to "…`, in English or German. The groups are the words before the quotation, and the quotation. */
const REPLACEMENT = new RegExp(
  String.raw`(?<!not |n['’]t )(?:change|replace|ersetze|ändere)([^"“„«\n:]{0,60}?) ${QUOTED},? (?:to|with|by|durch|in):?\s+${OPENING_QUOTE}`,
  'gi',
)
/** `"old words" should read "…`. */
const SHOULD_READ = new RegExp(`^()${QUOTED} should (?:read|be|say):? ${OPENING_QUOTE}`, 'gi')

/** The words that an instruction replaces, if it quotes them and replaces nothing else. */
export function replacedIn(text: string): string {
  const found = [...text.matchAll(REPLACEMENT), ...text.matchAll(SHOULD_READ)]
  const [, lead = '', quoted = ''] = (found.length === 1 && found[0]) || []
  return PLACE.test(lead) && !WORDS_OF.test(lead) ? '' : quoted
}

/** An instruction that opens with its verb. */
const COMMAND = new RegExp(String.raw`^(?:${VERBS})(?!\p{L})`, 'iu')
/** What only a correction says: a quotation, or a word for a part of a text. */
const OF_A_TEXT = /["“„«‘]|\s'|:$|\b(?:sentence|paragraph|wording|keyword|satz|absatz)s?\b/i
const SAYS_SO =
  /\b(?:should|now) reads?\b|\bshould (?:be|say):? ["“‘']|\b(?:is|was|been) (?:changed|corrected|errata'?e?d) to\b/i

/** How surely a line is a correction: it says so, it only gives a command such as "Add 1", or neither. */
export function correctionIn(text: string): 'sure' | 'command' | null {
  const opening = text.slice(0, 300)
  if (SAYS_SO.test(opening) || (COMMAND.test(opening) && OF_A_TEXT.test(opening))) return 'sure'
  return COMMAND.test(opening) ? 'command' : null
}
