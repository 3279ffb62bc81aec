import { languageOfOriginal, nameIn, renditionOf, withWords } from '@/lib/domain/ledger/translations'
import { sectionPath } from '@/lib/domain/register/sections'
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
import { cellBlocks } from '../records/cells'
import { writeCsv } from '../write-csv'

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

/** One row for each ruling, retired ones too. In a language, a last column says which rows are translations. */
export function toCsv(view: View, authority: Authority | undefined, delimiter: ',' | ';', language?: string): string {
  const { register } = view
  const rows = [...view.rulings.values()]
    .filter((ruling) => isOfAuthority(view, ruling, authority))
    .map((ruling) => {
      const shown = renditionOf(view, ruling, language)
      const content = withWords(ruling.content, shown)
      return [
        ruling.id,
        findItem(register.authorities, content.authority)?.name ?? '',
        findItems(register.sections, content.sections)
          .map(({ id }) =>
            language
              ? sectionPath(register, id)
                  .map((section) => nameIn(section, language))
                  .join(' › ')
              : sectionLabel(register, id),
          )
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
        ...(language
          ? [shown.state === 'translated' ? `${languageOfOriginal(view, ruling)} → ${language}` : shown.language]
          : []),
      ]
    })
  return writeCsv([language ? [...HEADER, 'Language'] : HEADER, ...rows], delimiter)
}

function survivesAsText(answer: RichText): boolean {
  try {
    return isEqual(toRichText(cellBlocks(toPlainText(answer).trim())), answer)
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}
