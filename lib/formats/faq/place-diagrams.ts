import { inDefaultLocale } from '@/lib/domain/messages/locale'
import type { FileEntry, Skipped, Warning } from '../../domain/imports/entry'
import type { FileErratum } from '../../domain/imports/errata'
import { msg, t } from '../../domain/messages/message'
import { diagramsIn } from '../../domain/richtext/node-rules'
import type { RichText } from '../../domain/richtext/nodes'
import type { Diagram } from '../../domain/richtext/pictures'
import { toPlainText } from '../../domain/richtext/plain-text'
import { diagramsAsText } from '../../domain/rulings/erratum'
import { oneLine } from '../../domain/text'
import { type Document, textOf } from '../document/blocks'

/** Enough of a paragraph's end to find it again in an answer. */
const ANCHOR_LENGTH = 30

/**
 * Puts each picture of a document into the entry or erratum that it stands in or straight after. Gives those that were
 * placed. One with no description gets a stand-in, and a warning.
 */
export function placeDiagrams(
  { blocks, skipped }: Document,
  found: { entries: FileEntry[]; errata?: FileErratum[]; warnings: Warning[] },
): Set<Skipped> {
  const placed = new Set<Skipped>()
  const owners = [...found.entries, ...(found.errata ?? [])]
  for (const passage of skipped) {
    if (!passage.diagram) continue
    const above = blocks.findLast((block) => block.line <= passage.line && textOf(block).trim() !== '')
    const covers = (line = 0): (typeof owners)[number] | undefined =>
      owners.findLast((owner) => owner.line <= line && line <= owner.lastLine)
    const owner = covers(passage.line) ?? covers(above?.line)
    if (!owner) continue
    const diagram = {
      ...passage.diagram,
      description: passage.diagram.description || inDefaultLocale(() => t('import.pictureWithNoDescription')),
    }
    if (!passage.diagram.description)
      found.warnings.push({ line: owner.line, message: msg('import.diagramNeedsDescription') })
    if ('answer' in owner) owner.answer = withDiagram(owner, diagram, above ? textOf(above) : '')
    else owner.diagrams = [...(owner.diagrams ?? []), diagram]
    placed.add(passage)
  }
  return placed
}

/** It goes after the paragraph that it follows in the file: first if that is the question, and last if that is a source. */
function withDiagram({ question, answer }: FileEntry, diagram: Diagram, above: string): RichText {
  const end = oneLine(above).slice(-ANCHOR_LENGTH)
  const follows = (text: string): boolean => text !== '' && (text.includes(end) || oneLine(above).endsWith(text))
  const texts = answer.content.map((block) => oneLine(toPlainText({ type: 'doc', content: [block] })))
  const isDiagram = (at: number): boolean =>
    diagramsIn({ type: 'doc', content: answer.content.slice(at, at + 1) }).length > 0
  let at = texts.findIndex(follows) + 1
  if (at === 0 && !follows(oneLine(question ?? ''))) at = texts.length
  // An answer keeps its first word, which may be its verdict.
  at = Math.max(at, 1)
  while (isDiagram(at)) at++
  return { type: 'doc', content: answer.content.toSpliced(at, 0, ...diagramsAsText([diagram]).content) }
}
