import { keepWithin } from '../../domain/imports/limits'
import { msg } from '../../domain/messages/message'
import { Refusal, refusingAt } from '../../domain/refusal'
import { oneLine, shorten } from '../../domain/text'
import { decodeText } from '../decode-text'
import { isZip } from '../signatures'
import { parseXml, type XmlElement } from '../xml'
import { unzip } from '../zip'

/** An element of a builder's file, whether that was XML or JSON: its attributes, and its lists by name. */
export interface Part {
  fields: Record<string, unknown>
  lists(): [name: string, parts: Part[]][]
}

/** `member` is its name in a zip. */
export interface BuilderFile {
  root: 'catalogue' | 'gameSystem' | 'roster'
  part: Part
  member: string
}

const ROOT = '(catalogue|gameSystem|roster)'
/** The root element, after any declaration, comments and doctype. */
const XML_ROOT = new RegExp(
  String.raw`^(?:<\?[^>]*>\s*|<!--[\s\S]*?-->\s*|<!DOCTYPE[^>]*>\s*){0,10}<(?:\w+:)?${ROOT}[\s>/]`,
)
/** The root key, after any comment lines and plain fields. */
const JSON_ROOT = new RegExp(
  String.raw`^(?:(?:\/\/|#).*\s+){0,20}\{\s*(?:"[^"]*"\s*:[^{[,]*,\s*){0,10}"${ROOT}"\s*:\s*\{`,
)
const MEMBER = /(?:^|\/)[^./][^/]*\.(?:cat|gst|ros|json)$/i

export const BUILDER_NAME = /\.(?:cat|gst|ros)z?$/i

/** The builder's files in these bytes, which may be a zip of any number. None if they are something else. */
export function openBuilderFiles(bytes: Uint8Array, maxUnpacked?: number): BuilderFile[] {
  if (!isZip(bytes)) return openOne(bytes, '')
  return [...unzip(bytes, (name) => MEMBER.test(name), maxUnpacked)].flatMap(([name, member]) =>
    MEMBER.test(name) ? refusingAt(msg('builder.cannotRead', { name }), () => openOne(member, name)) : [],
  )
}

function openOne(bytes: Uint8Array, member: string): BuilderFile[] {
  // Enough to tell the root in UTF-16 too, without decoding what may not be text.
  const head = Buffer.from(bytes.subarray(0, 8000))
    .toString('latin1')
    .replace(/[\0\x80-\xff]/g, '')
    .trimStart()
  const root = (XML_ROOT.exec(head) ?? JSON_ROOT.exec(head))?.[1] as BuilderFile['root'] | undefined
  if (!root) return []
  const text = decodeText(bytes)
  return [
    {
      root,
      member,
      part: head.startsWith('<') ? fromXml(parseXml(null, text.trimStart())) : fromJson(parseJson(text)[root], 1),
    },
  ]
}

function parseJson(text: string): Record<string, object> {
  try {
    return JSON.parse(text.replace(/^(?:\s*(?:\/\/|#).*)+/, ''))
  } catch {
    throw new Refusal('invalid', msg('builder.damagedCutOff'))
  }
}

function fromXml({ attributes, children }: XmlElement): Part {
  return { fields: attributes, lists: () => children.map((list) => [list.name, list.children.map(fromXml)]) }
}

function fromJson(value: unknown, depth: number): Part {
  keepWithin('depth', depth)
  const fields = (typeof value === 'object' && value) || {}
  const lists: Part['lists'] = () =>
    Object.entries(fields).flatMap(([name, list]) =>
      Array.isArray(list) ? [[name, list.map((item) => fromJson(item, depth + 2))] as [string, Part[]]] : [],
    )
  return { fields: fields as Part['fields'], lists }
}

/** An attribute as one line of bounded length; empty if it is missing. */
export function textIn({ fields }: Part, name: string, max = 200): string {
  const value = fields[name]
  return typeof value === 'object' || value === undefined ? '' : shorten(oneLine(String(value).slice(0, 2 * max)), max)
}

export function listIn(part: Part, ...names: string[]): Part[] {
  return part.lists().flatMap(([name, parts]) => (names.includes(name) ? parts : []))
}
