import type * as Y from 'yjs'
import { indexBy } from '../index-by'
import { type Displacement, keepDisplaced } from './displaced'
import { deleteLetters, isStanding, type Letter, letterId, lettersOfLine, lineOf, richLetters } from './letters'
import { idsIn, lineageOf, linesMovedFrom, type Step, stepsIn, UNLOGGED } from './moves'
import { forgetAnswered } from './offers'

/**
 * Repairs what a merge does wrong where one editor moved text while another edited it. `stored` is the document's state
 * vector from before the merge. Only the server does this: two who both did might each keep the other's copy.
 */
export function reconcile(doc: Y.Doc, stored: Map<number, number>): void {
  doc.transact((transaction) => {
    const steps = stepsIn(doc).toArray()
    if (steps.some(({ moves }) => moves.length > 0)) {
      const surplus = surplusLetters(doc)
      const lines = new Set(surplus.flatMap((letter) => lineOf(letter) ?? []))
      const gone = new Set(surplus.map(letterId))
      deleteLetters(surplus, transaction)
      for (const line of lines) displace(line, leftBehind(line, gone, doc), transaction)
      for (const step of steps) displaceStranded(step, stored, transaction)
      for (const line of lines) removeIfEmpty(line, transaction)
    }
    forgetAnswered(doc)
  }, UNLOGGED)
}

/** The copies of letters that someone else erased, and all but one copy of those that two people moved. */
function surplusLetters(doc: Y.Doc): Letter[] {
  const { originalOf, erased } = lineageOf(doc)
  const standing = richLetters(doc).filter(isStanding)
  const byOriginal = indexBy(standing, (letter) => [originalOf(letterId(letter))])
  // The copy that stays is the one in the paragraph with the most other words, which then keep their sentence. All of
  // one paragraph's are preferred alike, so that no word is pieced together from two.
  const singles = indexBy(
    [...byOriginal.values()].flatMap((copies) => (copies.length === 1 ? copies : [])),
    (letter) => [lineOf(letter) ?? letter.item],
  )
  const weightOf = (letter: Letter): number => singles.get(lineOf(letter) ?? letter.item)?.length ?? 0
  return [...byOriginal].flatMap(([original, copies]) =>
    erased.has(original)
      ? copies
      : copies.toSorted((a, b) => weightOf(b) - weightOf(a) || a.client - b.client).slice(1),
  )
}

/** The words typed into a paragraph that has gone, in all else, for being a second copy. */
function leftBehind(line: Y.Item, gone: ReadonlySet<string>, doc: Y.Doc): Displacement {
  const { originalOf, erased } = lineageOf(doc)
  const letters = lettersOfLine(line)
  const wasDouble = letters.some((letter) => gone.has(letterId(letter)) && !erased.has(originalOf(letterId(letter))))
  const standing = letters.filter(isStanding)
  const hasCopies = standing.some((letter) => originalOf(letterId(letter)) !== letterId(letter))
  const isRemnant = wasDouble && !hasCopies && standing.every(({ client }) => client === line.id.client)
  return { displaced: isRemnant ? standing : [], text: letters }
}

/**
 * Splitting a paragraph moves one half. Words that another typed into that half meanwhile stay behind, at the edge of
 * the other half, where they would join the wrong sentence.
 */
function displaceStranded(step: Step, stored: Map<number, number>, transaction: Y.Transaction): void {
  const { doc } = transaction
  const isNew = ({ client, clock }: Pick<Letter, 'client' | 'clock'>): boolean => clock >= (stored.get(client) ?? 0)
  if (step.moves.length === 0) return
  const moved = new Set(step.moves.flatMap(idsIn))
  const steps = stepsIn(doc).toArray()
  const wasSeen = ({ client, clock }: Letter): boolean => clock < (step.seen?.[client] ?? 0)
  const isConcurrent = (letter: Letter): boolean => {
    const sight = steps.findLast(({ client, clock, seen }) => seen && client === letter.client && clock <= letter.clock)
    const knewOfMove = letter.client === step.client || (sight?.seen?.[step.client] ?? 0) > step.clock
    return !wasSeen(letter) && !knewOfMove && (isNew(step) || isNew(letter))
  }

  for (const line of linesMovedFrom(step, doc).filter(({ deleted }) => !deleted)) {
    const letters = lettersOfLine(line)
    const stranded: Letter[] = []
    let between: Letter[] = []
    let isLeftMoved = true
    for (const letter of letters) {
      const isMoved = moved.has(letterId(letter))
      if (!isMoved && !isStanding(letter)) continue
      if (isMoved || wasSeen(letter)) {
        if (isMoved && isLeftMoved) stranded.push(...between)
        between = []
        isLeftMoved = isMoved
      } else if (isConcurrent(letter)) between.push(letter)
    }
    if (isLeftMoved) stranded.push(...between)
    if (stranded.length > 0) displace(line, amongMoved(stranded, { letters, moved, doc }), transaction)
  }
}

/** Stranded letters belong among the moved ones. Those are deleted by now, so their copies say how they read. */
function amongMoved(
  displaced: Letter[],
  { letters, moved, doc }: { letters: Letter[]; moved: ReadonlySet<string>; doc: Y.Doc },
): Displacement {
  const { originalOf } = lineageOf(doc)
  const standing = richLetters(doc).filter(isStanding)
  const readings = new Map(standing.map((letter) => [originalOf(letterId(letter)), letter.text]))
  const isDisplaced = new Set(displaced)
  const text = letters.flatMap((letter) => {
    const id = letterId(letter)
    if (isDisplaced.has(letter)) return letter
    return moved.has(id) ? { ...letter, text: readings.get(originalOf(id)) ?? '' } : []
  })
  return { displaced, text }
}

function displace(line: Y.Item, displacement: Displacement, transaction: Y.Transaction): void {
  if (displacement.displaced.length === 0) return
  keepDisplaced(transaction.doc, line, displacement)
  deleteLetters(displacement.displaced, transaction)
}

/** With the list item, list or quote that held nothing else. A text keeps its last paragraph, to type in. */
function removeIfEmpty(line: Y.Item, transaction: Y.Transaction): void {
  if (lettersOfLine(line).some((letter) => isStanding(letter) && letter.text.trim())) return
  let outermost = line
  let parent = line.parent as Y.XmlFragment
  while (parent.length === 1 && parent._item) {
    outermost = parent._item
    parent = outermost.parent as Y.XmlFragment
  }
  if (parent.length > 1) outermost.delete(transaction)
}
