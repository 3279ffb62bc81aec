import { guessField } from '../../domain/imports/columns'
import type { Reference, Skipped } from '../../domain/imports/entry'
import { keepWithin } from '../../domain/imports/limits'
import type { Subject } from '../../domain/imports/subjects'
import { msg } from '../../domain/messages/message'
import { isSafeHref } from '../../domain/richtext/nodes'
import { oneLine } from '../../domain/text'
import { type Row, type Table, toTable } from './table'
import type { Tree, Value } from './tree'

type Fields = Extract<Value, { kind: 'map' }>['fields']

/** Keys that only say "here come the records". */
const CONTAINER =
  /^(rulings?|faqs?|questions|entries|items|records|data|results|rows|list|clarifications|sections|categories|cards|mainentity|fragen|eintr(ä|ae)ge|entscheide|entscheidungen)$/i
const NAME = /^(name|title|titel|card|subject|section|category|kategorie|topic|heading)$/i

/** Keys that say something about the file, and are no subjects. */
const ABOUT_FILE =
  /^[$_]|^(name|title|titel|version|description|author|date|updated|game|language|lang|licen[cs]e|url|id|comment|source|type|main)$/i

/** A file that gives the address for each name that rulings cite. */
export function asReferences({ roots }: Tree): Reference[] | null {
  const fields = roots.flatMap((root) => (root.kind === 'map' ? root.fields : []))
  const texts = fields.flatMap(([name, value]) =>
    value.kind === 'text' ? [{ name: oneLine(name), url: value.text.trim() }] : [],
  )
  const addresses = texts.filter(({ url }) => isSafeHref(url))
  return texts.length === fields.length && addresses.length > fields.length / 2 ? texts : null
}

/** A file that says which subjects make up each group: `id|name` keys, two levels deep. */
export function asGroups({ roots }: Tree): Map<string, string[]> | null {
  const fields = roots.flatMap((root) => (root.kind === 'map' ? root.fields : []))
  const isGroup = ([key, value]: Fields[number]): boolean =>
    key.includes('|') &&
    value.kind === 'map' &&
    value.fields.every(([member, note]) => member.includes('|') && note.kind === 'text')
  if (fields.length === 0 || !fields.every(isGroup)) return null
  return new Map(
    fields.map(([key, value]) => [
      subjectName(key),
      value.kind === 'map' ? value.fields.map(([member]) => subjectName(member)) : [],
    ]),
  )
}

/** "100001|Lantern" is an id and a name. */
export function subjectName(key: string): string {
  return oneLine(key.replace(/^[\w-]{1,40}\|(?=.)/, ''))
}

export function subjectOfKey(key: string): Subject {
  return { id: /^([\w-]{1,40})\|./.exec(key)?.[1], name: subjectName(key) }
}

/** The records of a data file, flat or in lists under subjects, as one table. */
export function flatten({ roots, skipped: comments }: Tree): Table {
  const [first] = roots
  if (roots.length === 1 && first?.kind === 'list' && first.items.every((item) => item.kind === 'list')) {
    return toTable(
      first.items.map((item) => ({ line: item.line, lastLine: item.lastLine, cells: item.items.map(textOf) })),
      null,
    )
  }
  const columns = new Map<string, number>()
  const rows: Row[] = []
  const skipped: Skipped[] = [...comments]

  const record = (
    { line, lastLine }: Value,
    pairs: [string, string][],
    subjects: string[],
    isWholeSubject = false,
  ): void => {
    const cells: string[] = []
    const doubts: Row['doubts'] = []
    for (const [name, text] of pairs) {
      const column = columns.get(name) ?? columns.size
      keepWithin('columns', columns.set(name, column).size)
      if (cells[column] && text) doubts[column] = 'twice'
      cells[column] = cells[column] ? `${cells[column]}\n\n${text}` : text
    }
    keepWithin(
      'entries',
      rows.push({ line, lastLine, cells: Array.from(cells, (text = '') => text), subjects, doubts, isWholeSubject }),
    )
  }

  const walk = (value: Value, subjects: string[], isListed: boolean): void => {
    if (value.kind === 'text') record(value, [['text', value.text]], subjects)
    else if (value.kind === 'list') {
      // Among cards that have rulings, one that has none is not a ruling itself.
      const hasRulings = (item: Value): boolean =>
        item.kind === 'map' && item.fields.some(([key, inner]) => CONTAINER.test(key) && inner.kind !== 'text')
      const isSubjects = value.items.some(hasRulings)
      for (const item of value.items) {
        const isBare =
          isSubjects && item.kind === 'map' && !hasRulings(item) && item.fields.some(([key]) => NAME.test(key))
        if (isBare) skipped.push({ line: item.line, reason: msg('import.subjectNoRulings'), text: textOf(item) })
        else walk(item, subjects, true)
      }
    } else if (isRecord(value.fields, isListed)) record(value, cellsOf(value.fields), subjects)
    else {
      const named = value.fields.some(([key]) => CONTAINER.test(key))
        ? value.fields.find(([key, inner]) => NAME.test(key) && inner.kind === 'text')
        : undefined
      const above =
        named && isListed && textOf(named[1]) !== subjects.at(-1) ? [...subjects, textOf(named[1])] : subjects
      const before = rows.length
      const isNamesToTexts = !isListed && mapsNamesToTexts(value.fields)
      for (const pair of value.fields) {
        const [key, inner] = pair
        const isId = inner.kind === 'map' && /^[\w-]*\d[\w-]*$/.test(key)
        if (key.endsWith('?'))
          record(
            inner,
            [
              ['question', key],
              ['answer', textOf(inner)],
            ],
            above,
          )
        else if (isNamesToTexts && inner.kind === 'text' && !ABOUT_FILE.test(key) && /\s|[.!。]$/.test(inner.text))
          record(inner, [['text', inner.text]], [...above, key], true)
        else if (inner.kind !== 'text' && (!named || CONTAINER.test(key)))
          walk(inner, CONTAINER.test(key) || isId ? above : [...above, key], isId)
        else if (pair !== named || !isListed)
          skipped.push({ line: inner.line, reason: msg('import.valueOutsideAny'), text: `${key}: ${textOf(inner)}` })
      }
      if (named && isListed && rows.length === before)
        skipped.push({ line: value.line, reason: msg('import.subjectNoRulings'), text: textOf(named[1]) })
    }
  }
  for (const root of roots) if (root.kind !== 'text' || root.text) walk(root, [], roots.length > 1)
  return { sheet: null, header: [...columns.keys()], rows, skipped }
}

/** Three words, or the full stop of a language that has no spaces. */
const SENTENCE = /\S\s+\S+\s+\S|。|\p{L}[.!]$/u

/** Whether two of a map's texts, or half of them, are sentences, and it has no list of records beside them. */
function mapsNamesToTexts(fields: Fields): boolean {
  if (fields.some(([key, value]) => CONTAINER.test(key) && value.kind !== 'text')) return false
  const texts = fields.flatMap(([key, value]) => (value.kind === 'text' && !ABOUT_FILE.test(key) ? [value.text] : []))
  return texts.filter((text) => SENTENCE.test(text.slice(0, 500))).length >= Math.min(texts.length / 2, 2)
}

function isRecord(fields: Fields, isListed: boolean): boolean {
  if (fields.some(([key, value]) => key.endsWith('?') || (CONTAINER.test(key) && value.kind !== 'text'))) return false
  const named = fields.some(
    ([key, value]) => value.kind === 'text' && !NAME.test(key) && /question|answer/.test(guessField(key)?.field ?? ''),
  )
  return named || (isListed && fields.some(([, value]) => value.kind === 'text'))
}

/** An object within a record gives a column for each of its fields, unless its keys are data. */
function cellsOf(fields: Fields, prefix = ''): [string, string][] {
  return fields.flatMap(([key, value]) =>
    value.kind === 'map' && value.fields.every(([name]) => /^@?[a-z]\w*$/i.test(name))
      ? cellsOf(value.fields, `${prefix}${key}.`)
      : [[prefix + key, textOf(value)]],
  )
}

/** A list has a line for each item, and a list within it is a path. */
function textOf(value: Value): string {
  if (value.kind === 'text') return value.text
  if (value.kind === 'map')
    return value.fields.map(([key, inner]) => `${subjectName(key)}: ${textOf(inner)}`).join('\n')
  const lineOf = (item: Value): string => {
    if (item.kind === 'text') return item.text
    return item.kind === 'list'
      ? item.items.map(textOf).join(' › ')
      : item.fields.map(([key, inner]) => `${/^pages?$/i.test(key) ? 'page ' : ''}${oneLine(textOf(inner))}`).join(' ')
  }
  return value.items.map(lineOf).join('\n')
}
