import { indexBy } from '@/lib/domain/index-by'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import type { FileEntry } from '../../domain/imports/entry'
import { readMarkdown } from '../document/markdown'
import { readFaq } from '../faq/read-faq'

interface Copy {
  entry: FileEntry
  text: string
}

/**
 * Gives the Markdown files to import for an edit, by their paths. A ruling stands under each of its sections or terms,
 * and an import takes copies that differ for two rulings. So an edit of one copy is carried to all, in whichever file.
 */
export function spreadEdits(
  ours: ReadonlyMap<string, string>,
  edited: ReadonlyMap<string, string>,
): Map<string, string> {
  const edits = new Map<string, string>()
  for (const [path, text] of edited) {
    const before = copiesById(ours.get(path) ?? '')
    for (const [id, copies] of copiesById(text)) {
      const written = before.get(id) ?? []
      // One more than we wrote was copied, id and all, as the start of a new ruling.
      if (copies.length > written.length) continue
      for (const copy of copies.filter((one) => !written.some((old) => old.text === one.text))) {
        if ((edits.get(id) ?? copy.text) !== copy.text)
          throw new Refusal('invalid', msg('destination.editedTwoWays', { id }))
        edits.set(id, copy.text)
      }
    }
  }
  const hasEdited = (text: string): boolean => [...edits.keys()].some((id) => text.includes(`[${id}](`))
  const files = new Map([...[...ours].filter(([, text]) => hasEdited(text)), ...edited])
  return new Map([...files].map(([path, text]) => [path, withCopiesReplaced(text, edits)]))
}

function copiesIn(text: string): Copy[] {
  const lines = text.split('\n')
  const { entries } = readFaq(readMarkdown(text), { authorities: [] })
  return entries.map((entry) => ({ entry, text: lines.slice(entry.line - 1, entry.lastLine).join('\n') }))
}

function copiesById(text: string): Map<string, Copy[]> {
  return indexBy(copiesIn(text), ({ entry }) => [entry.id])
}

function withCopiesReplaced(text: string, edits: Map<string, string>): string {
  const lines = text.split('\n')
  for (const {
    entry: { id = '', line, lastLine },
  } of copiesIn(text).toReversed()) {
    const edit = edits.get(id)
    if (edit !== undefined) lines.splice(line - 1, lastLine - line + 1, edit)
  }
  return lines.join('\n')
}
