import { posix } from 'node:path'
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
  return { kind: main.startsWith('word') ? 'docx' : 'xlsx', main, part, targets }
}

function describeArchive(names: string[]): string {
  if (names.includes('content.xml')) return 'It is an OpenDocument file. Save it as DOCX or XLSX.'
  if (names.some((name) => name.startsWith('ppt/')))
    return 'It is a PowerPoint presentation. Save it as PDF, or paste its text.'
  if (names.some((name) => name.endsWith('.iwa'))) return 'It is a Pages or Numbers file. Export it as DOCX or XLSX.'
  if (names.includes('xl/workbook.bin')) return 'It is a binary Excel workbook. Save it as XLSX.'
  return 'It is a zip archive, not a Word or Excel file. Unpack it, and import the files in it.'
}
