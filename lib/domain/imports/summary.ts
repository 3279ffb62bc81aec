import { counted, nameKey } from '../text'
import type { ImportReport } from './report'

export function describeFile({ entries, skipped }: ImportReport['files'][number]): string {
  const sections = new Set(entries.map((entry) => entry.section.map(nameKey).join('/')).filter(Boolean))
  const citations = entries.flatMap((entry) => entry.citations)
  const resolved = citations.filter((citation) => citation.publication).length
  return (
    `${counted(entries.length, 'entry', 'entries')} in ${counted(sections.size, 'section')}, ` +
    `${resolved.toLocaleString('en')} of ${counted(citations.length, 'citation')} resolved, ${counted(skipped.length, 'passage')} skipped.`
  )
}

export function describeOutcome({ files, changes, dryRun, adopted, proposal }: ImportReport): string {
  const outcomes = files.flatMap((file) => file.entries.map((entry) => entry.outcome))
  const among = (outcome: string, words: string): string[] => {
    const count = outcomes.filter((other) => other === outcome).length
    return count > 0 ? [`${count} ${words}`] : []
  }
  const notes = [
    ...among('proposed', 'already in an open proposal'),
    ...among('stale', 'with wording that was since amended'),
  ]
  const unchanged = `${changes.unchanged.toLocaleString('en')} unchanged${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`
  const counts = `${counted(changes.created, 'new ruling')}, ${changes.amended.toLocaleString('en')} amended, ${unchanged}.`

  if (dryRun) return `${counts} This is a preview: nothing was stored.`
  if (adopted) return `${counts} Adopted and published.`
  return proposal ? `${counts} Proposal ${proposal} now waits for the council.` : `${counts} Nothing was changed.`
}
