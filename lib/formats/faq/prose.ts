import type { Skipped } from '../../domain/imports/entry'
import { sectionKey } from '../../domain/imports/names'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { type Block, hasHidden, newBlock, originalOf, textOf } from '../document/blocks'
import { toRichText } from '../document/rich-text'
import { typedItem } from '../document/typed'
import { HIDDEN } from './hidden'
import type { Outline } from './outline'

/** A key to the file's markers: "Q = Question". */
const LEGEND = /^[QFAS]\.?\s?[=:–-]\s?(question|frage|answer|antwort|source|quelle)\b/i

/** Text between two headings or entries. */
export interface Passage {
  blocks: Block[]
  introduces: ReturnType<Outline['introduced']>
}

/**
 * Reports a passage paragraph by paragraph, each as an introduction where it is one.
 * `headings` are the keys of the file's headings.
 */
export function readProse(
  { blocks, introduces }: Passage,
  headings: Set<string>,
  isAfterEntries: boolean,
  showsHidden: boolean,
): Skipped[] {
  const explainsFile = isContents(blocks, headings) || blocks.some((block) => LEGEND.test(textOf(block)))
  const place = explainsFile || isAfterEntries ? null : introduces()
  const reason = explainsFile ? msg('import.contentsKeyFiles') : msg('import.textOutsideAnyEntry')

  return paragraphsOf(blocks).map((paragraph, index): Skipped => {
    const skipped = { line: paragraph[0]?.line ?? 0, reason, text: originalOf(paragraph) }
    if (!place) return skipped
    if (!showsHidden && hasHidden(paragraph)) return { ...skipped, reason: HIDDEN }
    const heading = index === 0 && place.under ? [newBlock('heading', skipped.line, place.under)] : []
    try {
      return {
        ...skipped,
        introduction: {
          section: place.section,
          authority: place.authority,
          text: toRichText([...heading, ...paragraph]),
        },
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      return { ...skipped, reason: msg('import.textOutsideAnyEntryToo') }
    }
  })
}

function isContents(blocks: Block[], headings: Set<string>): boolean {
  const named = blocks.filter((block) => headings.has(sectionKey(textOf(block).replace(/^[•*-] /, '')))).length
  return named >= 3 && named >= blocks.length / 3
}

/** A list stays with the paragraph that leads into it. */
function paragraphsOf(blocks: Block[]): Block[][] {
  const paragraphs: Block[][] = []
  for (const block of blocks) {
    const isNew = block.start === 'paragraph' && block.within.length === 0 && !typedItem(textOf(block))
    if (isNew || paragraphs.length === 0) paragraphs.push([block])
    else paragraphs.at(-1)?.push(block)
  }
  return paragraphs
}
