// XLIFF 1.2, the version that every translation tool reads.
import type { FileUnit, Unit } from '@/lib/domain/imports/translation-units'
import { parseInput } from '@/lib/domain/input'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { languageTag } from '@/lib/domain/register/items'
import { tag } from '../builder/tag'
import type { XmlElement } from '../xml'
import { child, children, parseXml } from '../xml'

const NAMESPACE = 'urn:oasis:names:tc:xliff:document:1.2'

export function isXliff(head: string): boolean {
  return /^(?:<\?xml[^>]*>\s*)?(?:<!--[\s\S]{0,2000}?-->\s*)*<(?:\w+:)?xliff\b/.test(head)
}

export function toXliff(units: Unit[], { name, from, into }: { name: string; from: string; into: string }): string {
  const body = units.flatMap(({ key, source, target, earlier, context }) =>
    tag('trans-unit', { id: key, 'xml:space': 'preserve' }, [
      ...tag('source', {}, source),
      ...tag('target', { state: target ? 'translated' : 'needs-translation' }, target),
      ...(context ? tag('note', {}, context) : []),
      ...(earlier
        ? tag('alt-trans', { alttranstype: 'previous-version' }, [
            ...tag('source', {}, earlier.source),
            ...tag('target', {}, earlier.target),
          ])
        : []),
    ]),
  )
  const file = tag(
    'file',
    { original: name, 'source-language': from, 'target-language': into, datatype: 'plaintext' },
    tag('body', {}, body),
  )
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    ...tag('xliff', { version: '1.2', xmlns: NAMESPACE }, file),
    '',
  ].join('\n')
}

/** A unit's `line` is its place among the units, from 1. */
export function readXliff(text: string): { language: string; units: FileUnit[] } {
  const root = parseXml(null, text.trimStart())
  const files = children(root, 'file')
  if (!root.attributes.version?.startsWith('1.')) throw new Refusal('invalid', msg('translation.xliffVersion'))
  // Tools often add a region, as in de-CH.
  const languages = new Set(
    files.map(({ attributes }) => attributes['target-language']?.split(/[-_]/)[0]?.toLowerCase()),
  )
  const [language] = languages
  if (!language || languages.size > 1) throw new Refusal('invalid', msg('translation.xliffLanguage'))
  const units = files.flatMap(unitsIn).map((unit, place): FileUnit => {
    const source = child(unit, 'source')
    const target = child(unit, 'target')
    const key = unit.attributes.id ?? ''
    // The words of such a text are spread over its elements, and their order is lost here.
    if (source?.children.length || target?.children.length)
      throw new Refusal('invalid', msg('translation.xliffMarkup', { key }))
    // Some tools fill a target with its source until it is translated.
    const isCopy = /^(new|needs-translation)$/.test(target?.attributes.state ?? '') && target?.text === source?.text
    return { line: place + 1, key, source: source?.text ?? '', target: isCopy ? '' : (target?.text ?? '') }
  })
  return { language: parseInput(languageTag, language), units }
}

function unitsIn(element: XmlElement): XmlElement[] {
  return element.name === 'trans-unit' ? [element] : element.children.flatMap(unitsIn)
}
