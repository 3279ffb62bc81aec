import { escapeXml } from '../xml'

type Attributes = Record<string, string | number | boolean | undefined>

/** The lines of an XML element. Its content is text, or the lines of its children. */
export function tag(name: string, attributes: Attributes, content: string | string[] = []): string[] {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${escapeXml(String(value))}"`,
  )
  const start = `<${name}${written.join('')}`
  if (typeof content === 'string') return [`${start}>${escapeXml(content)}</${name}>`]
  return content.length === 0 ? [`${start}/>`] : [`${start}>`, ...content.map((line) => `  ${line}`), `</${name}>`]
}

/** The builders leave an empty list out. */
export function listTag(name: string, lines: string[]): string[] {
  return lines.length > 0 ? tag(name, {}, lines) : []
}
