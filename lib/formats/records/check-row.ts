import type { Column } from '../../domain/imports/columns'
import type { FileEntry, Warning } from '../../domain/imports/entry'
import { msg } from '../../domain/messages/message'
import { checkPassages, passageOf } from '../checks/check-reading'
import type { Document } from '../document/blocks'
import { straysIn } from '../faq/strays'
import type { Row } from './table'

/** Gives the warnings for the entry that a row became. `cells` are its answer and its question, as they were read. */
export function checkRow(row: Row, columns: Column[], entry: FileEntry, cells: Document[]): Warning[] {
  const source = {
    witness: cells.flatMap(({ witness }) => witness ?? []).join('\n'),
    skipped: cells.flatMap(({ skipped }) => skipped.map((passage) => ({ ...passage, line: row.line }))),
    warnings: cells.flatMap(({ warnings = [] }) => warnings),
  }
  const left = source.skipped.map(({ text }) => text)
  const doubts = columns.flatMap(({ name, field }, column) => {
    const doubt = row.doubts?.[column]
    if (!doubt || !field || (doubt === 'date' && field === 'date')) return []
    return msg('import.doubtfulCell', { doubt, name, text: row.cells[column] })
  })
  const messages = [
    ...doubts,
    ...checkPassages([passageOf(entry)], source, left).map(({ message }) => message),
    ...straysIn(cells[0]?.blocks ?? [])
      .slice(0, 1)
      .map(({ message }) => message),
  ]
  return messages.map((message) => ({ line: row.line, message }))
}
