import { parse } from 'jsonc-parser'
import { type Dataset, datasetSchema } from '../domain/dataset/schema'
import type { FileEntry } from '../domain/imports/entry'
import { keepWithin } from '../domain/imports/limits'
import { parseInput } from '../domain/input'
import { msg } from '../domain/messages/message'
import { Refusal, refusingAt } from '../domain/refusal'
import { canonicalise } from '../domain/richtext/canonicalise'
import { fromMarkdown } from '../domain/richtext/from-markdown'
import { paragraphs } from '../domain/richtext/nodes'
import { field, type Value } from './records/tree'

export function isDataset(root: Value | undefined): root is Value {
  return ['schemaVersion', 'ruleset', 'rulings'].every((key) => field(root, key))
}

/** Lawspeaker's own dataset, and its rulings as entries, in the same order. `root` is the same JSON with its lines. */
export function readDataset(json: string, root: Value): { dataset: Dataset; entries: FileEntry[] } {
  const data = parse(json)
  if (Number(data.schemaVersion) > 1) throw new Refusal('invalid', msg('import.datasetFromLater'))
  const dataset = refusingAt(msg('import.datasetButNot'), () => parseInput(datasetSchema, data))
  if (dataset.translatedInto) throw new Refusal('invalid', msg('import.datasetInLanguage'))
  keepWithin('entries', dataset.rulings.length)
  const listed = field(root, 'rulings')
  const nameIn = (items: { id: string; name: string }[]): Map<string, string> =>
    new Map(items.map(({ id, name }) => [id, name]))
  const authorities = nameIn(dataset.authorities)
  const terms = nameIn(dataset.terms)

  const entries = dataset.rulings.map((ruling, index): FileEntry => {
    const { line = 1, lastLine = 1 } = (listed?.kind === 'list' && listed.items[index]) || {}
    const [section = [], ...otherSections] = ruling.sections
    return refusingAt(msg('import.cannotBeStored', { id: ruling.id }), () => ({
      line,
      lastLine,
      original: [ruling.id, ruling.question, ruling.answer.markdown].filter(Boolean).join('\n\n'),
      section,
      otherSections,
      authority: null,
      newAuthority: authorities.get(ruling.authority) ?? ruling.authority,
      question: ruling.question,
      answer: fromMarkdown(ruling.answer.markdown),
      citations: ruling.citations.map(({ text }) => text),
      note: ruling.noteMarkdown
        ? fromMarkdown(ruling.noteMarkdown)
        : ruling.note
          ? canonicalise(paragraphs(ruling.note.split('\n\n')))
          : undefined,
      decided: ruling.decided ?? undefined,
      verdict: ruling.verdict,
      terms: (ruling.filedTerms ?? ruling.terms).flatMap((id) => terms.get(id) ?? []),
      id: ruling.id.toUpperCase(),
      retired: ruling.status !== 'current',
    }))
  })
  return { dataset, entries }
}
