import { SaxesParser } from 'saxes'
import { keepWithin } from '../domain/imports/limits'
import { msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
import { escapeHtml } from '../domain/richtext/html'

/** Names have no namespace prefix. `text` is what stands directly inside. */
export interface XmlElement {
  name: string
  attributes: Record<string, string>
  children: XmlElement[]
  text: string
}

/** The root element. `name` is that of a part of a file. Entities that the file declares itself are never expanded. */
export function parseXml(name: string | null, xml: string): XmlElement {
  const bare = (qualified: string): string => qualified.slice(qualified.indexOf(':') + 1)
  const top: XmlElement = { name: '', attributes: {}, children: [], text: '' }
  const open = [top]
  let count = 0
  const parser = new SaxesParser()
  parser.on('opentag', (tag) => {
    keepWithin('elements', ++count)
    keepWithin('depth', open.length)
    const attributes = Object.fromEntries(Object.entries(tag.attributes).map(([key, value]) => [bare(key), value]))
    const element: XmlElement = { name: bare(tag.name), attributes, children: [], text: '' }
    open.at(-1)?.children.push(element)
    open.push(element)
  })
  parser.on('closetag', () => void open.pop())
  for (const event of ['text', 'cdata'] as const) {
    parser.on(event, (text) => {
      ;(open.at(-1) as XmlElement).text += text
    })
  }
  try {
    parser.write(xml).close()
  } catch (error) {
    const cause = name ? msg('import.partCannotRead', { name }) : msg('import.cutOffXml', { line: parser.line })
    throw error instanceof Refusal ? error : new Refusal('invalid', msg('import.damagedSaveAgain', { cause }))
  }
  return top.children[0] ?? top
}

/** The first element down a path of names. */
export function child(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((parent, name) => parent?.children.find((other) => other.name === name), element)
}

export function children(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((other) => other.name === name) ?? []
}

/** For text and attributes. Stored text has no control characters, but XML cannot hold these two either. */
export function escapeXml(text: string): string {
  return escapeHtml(text).replace(/[\ufffe\uffff]/g, '\ufffd')
}
