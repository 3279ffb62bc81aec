import { stringify } from 'csv-stringify/sync'
import { isEqual } from '../../domain/canonical-json'
import { decidedOn, type View } from '../../domain/ledger/view'
import { isOfAuthority } from '../../domain/precedent/listings'
import { Refusal } from '../../domain/refusal'
import type { Authority } from '../../domain/register/items'
import { findItem, findItems } from '../../domain/register/lookup'
import { sectionLabel } from '../../domain/register/sections'
import { toMarkdown } from '../../domain/richtext/markdown'
import type { RichText } from '../../domain/richtext/nodes'
import { toPlainText } from '../../domain/richtext/plain-text'
import { toRichText } from '../document/rich-text'
import { cellBlocks, guardCell } from '../records/cells'

const HEADER = [
  'ID',
  'Authority',
  'Section',
  'Question',
  'Answer',
  'Verdict',
  'Sources',
  'Decided',
  'Note',
  'Terms',
  'Status',
  'Formatted answer',
]

/** One row for each ruling, retired ones too. The byte order mark tells Excel that it is UTF-8. */
export function toCsv(view: View, authority: Authority | undefined, delimiter: ',' | ';'): string {
  const { register } = view
  const rows = [...view.rulings.values()]
    .filter((ruling) => isOfAuthority(view, ruling, authority))
    .map((ruling) => {
      const { content } = ruling
      return [
        ruling.id,
        findItem(register.authorities, content.authority)?.name ?? '',
        findItems(register.sections, content.sections)
          .map(({ id }) => sectionLabel(register, id))
          .join('\n'),
        content.question ?? '',
        toPlainText(content.answer),
        content.verdict ?? '',
        content.citations.map(({ text }) => text).join('\n'),
        decidedOn(ruling) ?? '',
        toPlainText(content.note),
        findItems(register.terms, content.terms)
          .map(({ name }) => name)
          .join('\n'),
        content.status.state,
        survivesAsText(content.answer) ? '' : toMarkdown(content.answer),
      ].map(guardCell)
    })
  return stringify([HEADER, ...rows], { bom: true, delimiter, record_delimiter: '\r\n', quoted_match: /[\n,;]/ })
}

function survivesAsText(answer: RichText): boolean {
  try {
    return isEqual(toRichText(cellBlocks(toPlainText(answer).trim())), answer)
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}
