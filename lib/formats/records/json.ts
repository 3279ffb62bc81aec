import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser'
import { keepWithin } from '../../domain/imports/limits'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { cleanText } from '../../domain/text'
import { linesOf } from '../document/plain'
import type { Tree, Value } from './tree'

/** Reads JSON or JSON Lines. Comments and trailing commas are let through. */
export function readJson(text: string): Tree {
  const lines = linesOf(text)
  const filled = lines.filter((line) => line.trim() !== '')
  const isLines =
    filled.length > 1 && filled.slice(0, 2).every((line) => /^\s*\{/.test(line)) && /\},?$/.test(filled[0] ?? '')
  const tree: Tree = { roots: [], skipped: [] }
  const counter = { values: 0 }
  if (!isLines) parseJson(text, 1, tree, counter)
  else
    for (const [index, line] of lines.entries())
      if (line.trim()) parseJson(line.replace(/,$/, ''), index + 1, tree, counter)
  return tree
}

function parseJson(text: string, firstLine: number, tree: Tree, counter: { values: number }): void {
  const open: Value[] = []
  let key = ''
  const add = (value: Value): void => {
    keepWithin('elements', ++counter.values)
    const parent = open.at(-1)
    if (parent?.kind === 'map') parent.fields.push([key, value])
    else (parent?.kind === 'list' ? parent.items : tree.roots).push(value)
    if (value.kind !== 'text') keepWithin('depth', open.push(value))
  }
  const at = (line: number): { line: number; lastLine: number } => ({
    line: firstLine + line,
    lastLine: firstLine + line,
  })
  const close = (_offset: number, _length: number, line: number): void => {
    ;(open.pop() as Value).lastLine = firstLine + line
  }
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => add({ ...at(line), kind: 'map', fields: [] }),
      onArrayBegin: (_offset, _length, line) => add({ ...at(line), kind: 'list', items: [] }),
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(name) {
        key = cleanText(name)
      },
      onLiteralValue(value, offset, length, line) {
        // Rule 1.10 is not rule 1.1.
        const written = typeof value === 'number' ? text.slice(offset, offset + length) : String(value ?? '')
        add({ ...at(line), kind: 'text', text: cleanText(written) })
      },
      onComment: (offset, length, line) =>
        void tree.skipped.push({
          line: firstLine + line,
          reason: msg('import.aComment'),
          text: text.slice(offset, offset + length),
        }),
      onError(code: ParseErrorCode, _offset, _length, line) {
        const cause = printParseErrorCode(code)
          .replace(/(?<=.)(?=[A-Z])/g, ' ')
          .toLowerCase()
        throw new Refusal('invalid', msg('import.jsonButDamaged', { firstLine: firstLine + line, cause }))
      },
    },
    { allowTrailingComma: true },
  )
}
