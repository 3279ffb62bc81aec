import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { decidedOn, type Ruling, type View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { storyOf } from '@/lib/domain/precedent/relations'
import { findItem, findItems } from '@/lib/domain/register/lookup'
import { sectionLabel } from '@/lib/domain/register/sections'
import type { Content } from '@/lib/domain/rulings/content'
import { termsOf } from '@/lib/domain/terms/recognise'
import { listed } from '@/lib/domain/text'
import type { HistoryEvent } from '@/lib/server/published/history'
import { pathsIn, withQuery } from '../../paths'
import styles from './ruling-page.module.css'

const TERMS_SHOWN = 12

interface Props {
  view: View
  ruling: Ruling
  content: Content
  /** The event that published the revision shown. A copy has none. */
  event?: HistoryEvent
}

/** Who decided it and when, and where it is filed. */
export function Facts({ view, ruling, content, event }: Props): ReactNode {
  const { register, slug } = view
  const authority = findItem(register.authorities, content.authority)
  const decided = decidedOn({ ...ruling, content })

  const sections = findItems(register.sections, content.sections)
  const terms = termsOf(register, content, ruling.id).slice(0, Math.max(TERMS_SHOWN, content.terms.length))

  const facts: Record<string, ReactNode> = {
    [t('reader.authority')]: (
      <a href={withQuery(pathsIn(view).faq(slug), { authority: authority?.id })}>{authority?.name}</a>
    ),
    [t('reader.decidedLabel')]: decided ? describeDate(decided) : t('reader.dateUnknown'),
    [t('reader.story')]: storyOf(view, ruling.id, content),
    [t('reader.origin')]:
      ruling.adopted && t('reader.adoptedFromExisting', { date: describeDate(ruling.firstRecordedAt) }),
    [t('reader.revision', { number: event?.revision?.number })]: event && describeApproval(event),
    [t('reader.lastReview')]: ruling.lastReviewed
      ? t('reader.reviewedOn', { date: describeDate(ruling.lastReviewed) })
      : t('reader.notReviewedCouncil'),
    [t('reader.alsoIn')]:
      sections.length > 1 &&
      links(sections.slice(1).map(({ id }) => [pathsIn(view).section(slug, id), sectionLabel(register, id)])),
    [t('reader.terms')]: terms.length > 0 && links(terms.map(({ id, name }) => [pathsIn(view).term(slug, id), name])),
  }
  return (
    <dl className={styles.facts}>
      {Object.entries(facts).flatMap(([name, fact]) =>
        fact ? [<dt key={name}>{name}</dt>, <dd key={`${name} is`}>{fact}</dd>] : [],
      )}
    </dl>
  )
}

/** Says how a revision came to be published. An adopted first revision gets nothing, since its origin says so. */
function describeApproval({ decision, revision, recordedAt }: HistoryEvent): string | null {
  const date = describeDate(recordedAt)
  if (!decision) return revision?.number === 1 ? null : t('reader.adoptedFromExistingArchive', { date })
  const approvers = decision.votes.filter((vote) => vote.choice === 'approve').map((vote) => vote.name)
  return t('reader.approvedByOn', { approvers: listed(approvers), date })
}

function links(targets: [href: string, text: string][]): ReactNode {
  return targets.flatMap(([href, text], index) => [
    index > 0 && ', ',
    <a key={href} href={href}>
      {text}
    </a>,
  ])
}
