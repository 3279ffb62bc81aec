import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseAllDocuments,
  type Scalar,
  visit as visitYaml,
} from 'yaml'
import type { Skipped } from '../../domain/imports/entry'
import { keepWithin } from '../../domain/imports/limits'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { cleanText } from '../../domain/text'
import { indentOf, linesOf } from '../document/plain'
import type { Tree, Value } from './tree'

export function readYaml(text: string): Tree {
  checkYamlDepth(text)
  const lineCounter = new LineCounter()
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line
  // "No" and "2004" must stay as written. The check for repeated keys takes quadratic time.
  const documents = parseAllDocuments(text, {
    lineCounter,
    schema: 'failsafe',
    uniqueKeys: false,
    keepSourceTokens: true,
    prettyErrors: false,
  })
  const anchors = new Map<string, { value: Value; size: number }>()
  let size = 0

  const convert = (node: unknown, line: number, depth: number): Value => {
    keepWithin('depth', depth)
    const before = size
    const range = (node as Node | null)?.range
    const place = range
      ? { line: lineAt(range[0]), lastLine: lineAt(Math.max(range[0], range[1] - 1)) }
      : { line, lastLine: line }
    const aliased = isAlias(node) ? anchors.get(node.source) : undefined
    if (isAlias(node) && !aliased)
      throw new Refusal('invalid', msg('import.yamlButLine', { line: place.line, source: node.source }))
    size += aliased?.size ?? 1 + (isScalar(node) ? String(node.value).length >> 6 : 0)
    keepWithin('elements', size)

    let value: Value = {
      ...(aliased?.value ?? { kind: 'text', text: isScalar(node) ? scalarText(node) : '' }),
      ...place,
    }
    if (isSeq(node))
      value = { ...place, kind: 'list', items: node.items.map((item) => convert(item, place.line, depth + 1)) }
    if (isMap(node)) {
      // The parser drops what follows such a key without a word.
      if (
        node.items.some((pair) => pair.srcToken?.start.some(({ type }) => type === 'explicit-key-ind') && !pair.value)
      ) {
        throw new Refusal('invalid', msg('import.yamlButKey', { line: place.line }))
      }
      const fields = node.items.map((pair): [string, Value] => [
        cleanText(String(pair.key)),
        convert(pair.value, place.line, depth + 1),
      ])
      value = { ...place, kind: 'map', fields }
    }
    const anchor = (node as Node | null)?.anchor
    if (anchor) anchors.set(anchor, { value, size: size - before })
    return value
  }

  const skipped: Skipped[] = []
  const roots = documents.map((document) => {
    const [error] = document.errors
    if (error?.code === 'RESOURCE_EXHAUSTION') keepWithin('depth', Number.POSITIVE_INFINITY)
    if (error)
      throw new Refusal(
        'invalid',
        msg('import.yamlButDamaged', { pos: lineAt(error.pos[0]), message: error.message.replace(/\.?$/, '.') }),
      )
    const note = (holder: { comment?: string | null; commentBefore?: string | null }, offset?: number): void => {
      for (const comment of [holder.commentBefore, holder.comment]) {
        if (comment?.trim())
          skipped.push({ line: lineAt(offset), reason: msg('import.aComment'), text: comment.trim() })
      }
    }
    const root = convert(document.contents, 1, 0)
    note(document, document.range[0])
    visitYaml(document, {
      Node(_key, node) {
        // In "Roll on table #2 twice", all from the "#" on is a comment.
        const isCut = isScalar(node) && node.type === 'PLAIN' && /^[^\s#]/.test(node.comment ?? '')
        if (!isCut) return note(node, node.range?.[0])
        note({ commentBefore: node.commentBefore }, node.range?.[0])
        skipped.push({ line: lineAt(node.range?.[1]), reason: msg('import.cutAtHash'), text: `#${node.comment}` })
      },
    })
    return root
  })
  return { roots, skipped }
}

/** A word after "!" is a tag to YAML, but part of the text to whoever wrote it. */
function scalarText({ value, type, tag }: Scalar): string {
  if (type === 'PLAIN' && /^(null|~)$/.test(String(value))) return ''
  return cleanText([tag?.startsWith('!') ? tag : '', String(value ?? '')].filter(Boolean).join(' '))
}

/** The parser would take long over it before it gave up. */
function checkYamlDepth(text: string): void {
  for (const line of linesOf(text))
    keepWithin('depth', indentOf(line) / 8 + (/(?:[[{]\s?|[-?] ){201}/.test(line) ? 201 : 0))
}
