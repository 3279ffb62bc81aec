import { CircleHelp, Equal, PencilLine, Plus, SkipForward } from 'lucide-react'
import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { FoldedImpact } from '@/components/review/impact-list'
import { Prose } from '@/components/richtext/prose'
import { VerdictBadge } from '@/components/rulings/badges'
import { FieldDiffs } from '@/components/rulings/field-diffs'
import { Badge, type BadgeStyle } from '@/components/ui/badge'
import { joinFacts } from '@/components/ui/facts'
import { FactLine, Muted } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { sectionKey } from '@/lib/domain/imports/names'
import type { Outcome, ReportedEntry, ReportedErratum } from '@/lib/domain/imports/report'
import { describeLocator, describePlace, isPinpointed } from '@/lib/domain/locator'
import { t } from '@/lib/domain/messages/message'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import type { EntryDetails, ErratumDetails, ImportPreview } from '@/lib/server/imports/preview-import'

const OUTCOMES: Record<Outcome, BadgeStyle> = {
  created: { tone: 'info', icon: Plus },
  amended: { tone: 'warn', icon: PencilLine },
  unchanged: { tone: 'neutral', icon: Equal },
  stale: { tone: 'neutral', icon: SkipForward },
  proposed: { tone: 'neutral', icon: Equal },
  repeat: { tone: 'neutral', icon: Equal },
}

interface Props {
  entry: ReportedEntry
  details: EntryDetails
  names: Pick<ImportPreview, 'authorities' | 'publications'>
}

/** An entry as it would be published or, if it amends a ruling, what it changes. */
export function Understood({ entry, details, names }: Props): ReactNode {
  const nameIn = (options: [string, string][], id: string): string | undefined =>
    options.find(([value]) => value === id)?.[1]
  const facts = [
    entry.ruling,
    nameIn(names.authorities, entry.authority),
    [...details.sections, ...(entry.terms ?? [])].join('; ') || t('import.inNoSection'),
    entry.decided && describeDate(entry.decided),
  ]
  return (
    <>
      <FactLine>
        <Badge {...OUTCOMES[entry.outcome]}>{t(`importBadge.${entry.outcome}`)}</Badge>
        <VerdictBadge verdict={entry.verdict} />
        {joinFacts(facts)}
      </FactLine>
      {entry.section.length > 0 &&
        !entry.terms &&
        !details.sections.some((label) => sectionKey(label).endsWith(sectionKey(entry.section.at(-1) ?? ''))) && (
          <Muted>{t('import.fileStandsUnder', { section: entry.section.join(' › ') })}</Muted>
        )}
      {entry.question && <h3 className={layout.lines}>{entry.question}</h3>}
      {details.diffs.length > 0 ? (
        <FieldDiffs fields={details.diffs} />
      ) : (
        <>
          <Prose text={details.answer} />
          {entry.note && <Muted>{t('import.noteText', { note: entry.note })}</Muted>}
          <ul className={`${layout.bare} ${layout.muted}`}>
            {[...new Map(entry.citations.map((citation) => [citation.text, citation])).values()].map(
              ({ text, publication, ...locator }) => (
                <li key={text}>
                  {publication ? nameIn(names.publications, publication) : `${text} `}
                  {publication ? (
                    isPinpointed(locator) && `, ${describeLocator(locator)}`
                  ) : (
                    <Badge icon={CircleHelp}>{t('import.unresolved')}</Badge>
                  )}
                </li>
              ),
            )}
          </ul>
        </>
      )}
      {entry.mention && (
        <Muted>{t('import.seemsMeanEntry', { words: entry.mention.words, line: entry.mention.line })}</Muted>
      )}
    </>
  )
}

export function UnderstoodErratum({
  erratum,
  names,
}: { erratum: ReportedErratum & ErratumDetails } & Pick<Props, 'names'>): ReactNode {
  const { id, outcome, publication, date, title, text, oldText, impact } = erratum
  const book = names.publications.find(([value]) => value === publication)?.[1] ?? t('import.unknownBook')
  return (
    <>
      <FactLine>
        <Badge {...OUTCOMES[outcome]}>{t(`importBadge.${outcome}`)}</Badge>
        {joinFacts([id, describePlace(book, erratum), date && describeDate(date)])}
      </FactLine>
      <h3>{title}</h3>
      <Prose text={paragraphs(text.split('\n'))} />
      {oldText && <Muted>{t('import.oldWording', { oldText })}</Muted>}
      {publication && <FoldedImpact impact={impact} href={paths.ruling} />}
    </>
  )
}
