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
  const approvers = event?.decision?.votes.filter((vote) => vote.choice === 'approve').map((vote) => vote.name)
  const sections = findItems(register.sections, content.sections)
  const terms = termsOf(register, content).slice(0, Math.max(TERMS_SHOWN, content.terms.length))

  const facts: Record<string, ReactNode> = {
    Authority: <a href={withQuery(pathsIn(view).faq(slug), { authority: authority?.id })}>{authority?.name}</a>,
    Decided: decided ? describeDate(decided) : t('reader.dateUnknown'),
    Story: storyOf(view, ruling.id, content),
    Origin: ruling.adopted && t('reader.adoptedFromExisting', { date: describeDate(ruling.firstRecordedAt) }),
    [t('reader.revision', { number: event?.revision?.number })]: !event
      ? null
      : approvers
        ? t('reader.approvedByOn', { approvers: listed(approvers), date: describeDate(event.recordedAt) })
        : event.revision?.number !== 1 &&
          t('reader.adoptedFromExistingArchive', { date: describeDate(event.recordedAt) }),
    'Last reviewed': ruling.lastReviewed
      ? t('reader.council', { date: describeDate(ruling.lastReviewed) })
      : t('reader.notReviewedCouncil'),
    'Also in':
      sections.length > 1 &&
      links(sections.slice(1).map(({ id }) => [pathsIn(view).section(slug, id), sectionLabel(register, id)])),
    Terms: terms.length > 0 && links(terms.map(({ id, name }) => [pathsIn(view).term(slug, id), name])),
  }
  return (
    <dl className={styles.facts}>
      {Object.entries(facts).flatMap(([name, fact]) =>
        fact ? [<dt key={name}>{name}</dt>, <dd key={`${name} is`}>{fact}</dd>] : [],
      )}
    </dl>
  )
}

function links(targets: [href: string, text: string][]): ReactNode {
  return targets.flatMap(([href, text], index) => [
    index > 0 && ', ',
    <a key={href} href={href}>
      {text}
    </a>,
  ])
}
