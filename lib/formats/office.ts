import { posix } from 'node:path'
import { type Message, msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
import { children, parseXml, type XmlElement } from './xml'
import { unzip } from './zip'

/** A Word or Excel file: a zip of XML parts that name each other. */
export interface OfficeFile {
  kind: 'docx' | 'xlsx'
  main: string
  part(name: string): XmlElement | undefined
  /** What a part's relationship ids lead to: another part's name, or an address. */
  targets(name: string): Map<string, string>
  /** The bytes of other files in it, such as pictures. */
  files(names: ReadonlySet<string>): Map<string, Uint8Array>
}

/** Whether a zip is one document of an office program, rather than a folder of files. */
export function isOffice(bytes: Uint8Array): boolean {
  const names = [...unzip(bytes, () => false).keys()]
  return names.some((name) => /^(\[Content_Types\]\.xml|content\.xml|(word|xl|ppt)\/[^/]+\.xml)$|\.iwa$/.test(name))
}

export function openOffice(bytes: Uint8Array): OfficeFile {
  const parts = unzip(bytes, (name) => /^(word|xl|_rels)[\\/].*\.(xml|rels)$/.test(name))
  const names = [...parts.keys()]
  const main = names.find((name) => /^(word\/document\d*|xl\/workbook)\.xml$/.test(name))
  if (!main) throw new Refusal('invalid', describeArchive(names))

  const part = (name: string): XmlElement | undefined => {
    const xml = parts.get(name)
    return xml && parseXml(name, xml.toString('utf8'))
  }
  const targets = (name: string): Map<string, string> => {
    const folder = posix.dirname(name)
    const relationships = children(part(`${folder}/_rels/${posix.basename(name)}.rels`), 'Relationship')
    return new Map(
      relationships.map(({ attributes: { Id = '', Target = '', TargetMode } }) => [
        Id,
        TargetMode === 'External' ? Target : posix.resolve('/', folder, Target).slice(1),
      ]),
    )
  }
  const files: OfficeFile['files'] = (wanted) =>
    wanted.size > 0 ? unzip(bytes, (name) => wanted.has(name)) : new Map()
  return { kind: main.startsWith('word') ? 'docx' : 'xlsx', main, part, targets, files }
}

function describeArchive(names: string[]): Message {
  if (names.includes('content.xml')) return msg('import.opendocumentFileSave')
  if (names.some((name) => name.startsWith('ppt/'))) return msg('import.powerpointPresentation')
  if (names.some((name) => name.endsWith('.iwa'))) return msg('import.pagesNumbersFile')
  if (names.includes('xl/workbook.bin')) return msg('import.binaryExcelWorkbook')
  return msg('import.zipArchiveNot')
}
