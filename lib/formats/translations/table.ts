import type { FileUnit, Unit } from '@/lib/domain/imports/translation-units'
import { parseInput } from '@/lib/domain/input'
import { languageTag } from '@/lib/domain/register/items'
import { unguardCell } from '../records/cells'
import type { Table } from '../records/table'
import { writeCsv } from '../write-csv'

/** The column to fill in, with its language: "Translation (de)". The names are fixed, since a file is known by them. */
const TARGET = /^Translation \(([a-z]{2,3}(?:-\w+)*)\)$/i

export function toTranslationCsv(
  units: Unit[],
  { from, into }: { from: string; into: string },
  delimiter: ',' | ';',
): string {
  const header = [
    'Key',
    `Original (${from})`,
    `Translation (${into})`,
    'Earlier original',
    'Earlier translation',
    'Context',
  ]
  const rows = units.map(({ key, source, target, earlier, context = '' }) => [
    key,
    source,
    target,
    earlier?.source ?? '',
    earlier?.target ?? '',
    context,
  ])
  return writeCsv([header, ...rows], delimiter)
}

/** Reads what `toTranslationCsv` wrote, after any spreadsheet has saved it. Gives null for any other table. */
export function readTranslationTable(tables: Table[]): { language: string; units: FileUnit[] } | null {
  const [{ header = [], rows = [] } = {}] = tables
  const key = header.findIndex((name) => /^Key$/i.test(name))
  const source = header.findIndex((name) => /^Original \(/i.test(name))
  const target = header.findIndex((name) => TARGET.test(name))
  if (Math.min(key, source, target) < 0) return null
  const units = rows.map(({ line, cells }): FileUnit => {
    const cell = (column: number): string => unguardCell(cells[column] ?? '')
    return { line, key: cell(key), source: cell(source), target: cell(target) }
  })
  return {
    language: parseInput(
      languageTag,
      TARGET.exec(header[target] ?? '')?.[1]?.replace(/^\w+/, (language) => language.toLowerCase()),
    ),
    units,
  }
}
