import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { ChangedGround } from '@/components/review/changed-ground'
import { ErratumMeta, ErratumWording } from '@/components/review/erratum-parts'
import { OverlapReasons } from '@/components/review/overlap-reasons'
import { FiledUnder } from '@/components/rulings/filed-under'
import { RulingHeading } from '@/components/rulings/ruling-heading'
import { Answer, Question, RulingMeta } from '@/components/rulings/ruling-parts'
import { Sources } from '@/components/rulings/sources'
import { linksIn, Words } from '@/components/rulings/text-links'
import { joinFacts } from '@/components/ui/facts'
import { Muted, Stack } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { causeKey } from '@/lib/domain/ledger/review-cause'
import type { Ruling } from '@/lib/domain/ledger/ruling'
import type { View } from '@/lib/domain/ledger/view'
import { decidedOn, erratumIn, rulingIn } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { endOfSuccession } from '@/lib/domain/precedent/relations'
import { byPrecedence, describeSameness } from '@/lib/domain/precedent/sameness'
import { findItems } from '@/lib/domain/register/lookup'
import { sectionLabel } from '@/lib/domain/register/sections'
import { rankFlags } from '@/lib/domain/review/flag-score'
import type { Flag } from '@/lib/domain/review/flags'
import { questionAndAnswer } from '@/lib/domain/review/overlaps/explain'
import { unchangedSince } from '@/lib/domain/review/overlaps/findings'
import type { OverlapItem } from '@/lib/domain/review/queue'
import { sharedPassages } from '@/lib/domain/review/shared-passages'
import type { Links } from '@/lib/domain/richtext/html'
import { captionOf, titleOf } from '@/lib/domain/rulings/content'
import { describeStatus } from '@/lib/domain/rulings/labels'
import { errataTouching } from '@/lib/domain/terms/errata-on-ruling'
import { listed, shorten } from '@/lib/domain/text'
import { FlagLine } from '../flag-line'
import type { PairItem, RulingItem } from './picks'

const HEADLINE_LENGTH = 110

/** A ruling, and beside it all that may have moved its ground. The cause with the key `first` comes first. */
export function rulingItem(
  view: View,
  ruling: Ruling,
  all: Flag[],
  ruleTexts: View['ruleTexts'],
  first?: string,
): RulingItem {
  const flags = rankFlags(view, all).sort(
    (a, b) => Number(causeKey(b.cause) === first) - Number(causeKey(a.cause) === first),
  )
  const flagging = flags.flatMap(({ cause }) => (cause.kind === 'erratum' ? erratumIn(view, cause.id) : []))
  const unflagged = errataTouching(view, ruling.content, ruling).filter((erratum) => !flagging.includes(erratum))
  const text = questionAndAnswer(ruling.content)
  const groundTexts = flags.map(({ cause }) => textOfGround(view, cause.id))
  const marked = highlighting(view, text, ...groundTexts)
  return {
    kind: 'ruling',
    key: ruling.id,
    label: ruling.id,
    base: ruling.revision,
    headline: shorten(captionOf(ruling.content), HEADLINE_LENGTH),
    flags: flags.map(({ cause }) => causeKey(cause)),
    sequence: view.sequence,
    errata: [...flagging, ...unflagged].map(({ id, title }) => [id, `${id}: ${title}`]),
    left: <RulingText view={view} ruling={ruling} links={marked} />,
    right: (
      <>
        {flags.map((flag) => (
          <Stack key={causeKey(flag.cause)}>
            <FlagLine view={view} flag={flag} offers="confirm" />
            {flag.cause.kind === 'reworded' && <Notice>{t('overlap.areTheyStillSame')}</Notice>}
            {['erratum', 'retired', 'verdict', 'reworded'].includes(flag.cause.kind) && (
              <Ground view={view} id={flag.cause.id} links={marked} />
            )}
            <ChangedGround view={view} flag={flag} ruleTexts={ruleTexts} />
          </Stack>
        ))}
        {unflagged.map(({ id }) => (
          <Stack key={id}>
            <Muted>{t('review.pageRulingCites')}</Muted>
            <Ground view={view} id={id} links={highlighting(view, text, textOfGround(view, id))} />
          </Stack>
        ))}
        {flags.length + unflagged.length === 0 && <p>{t('review.noFlagNo')}</p>}
      </>
    ),
  }
}

/** Two rulings side by side, the one that would prevail at the left. */
export function pairItem(view: View, { key, rulings }: OverlapItem): PairItem {
  const [left, right] = rulings.toSorted((a, b) => byPrecedence(view, a, b)) as [Ruling, Ruling]
  const marked = highlighting(view, questionAndAnswer(left.content), questionAndAnswer(right.content))
  return {
    kind: 'pair',
    key,
    label: listed([left.id, right.id]),
    headline: shorten(captionOf(left.content), HEADLINE_LENGTH),
    rulings: [left.id, right.id],
    sequence: view.sequence,
    since: unchangedSince(rulings),
    above: (
      <>
        <OverlapReasons view={view} rulings={rulings} />
        <Muted>{describeSameness(view, rulings)}</Muted>
      </>
    ),
    left: <RulingText view={view} ruling={left} links={marked} />,
    right: <RulingText view={view} ruling={right} links={marked} />,
  }
}

/** Marks the words that the first text shares with any of the others. */
function highlighting(view: View, text: string, ...others: string[]): Links {
  return { ...linksIn(view), highlights: sharedPassages(view, text, others) }
}

/** The words of an erratum or a ruling. Any other cause has none. */
function textOfGround(view: View, id: string): string {
  const erratum = view.errata.get(id)
  const ruling = view.rulings.get(id)
  if (erratum) return [erratum.title, erratum.text, erratum.oldText].join('\n')
  return ruling ? questionAndAnswer(ruling.content) : ''
}

function RulingText({ view, ruling, links }: { view: View; ruling: Ruling; links: Links }): ReactNode {
  const { id, content, lastReviewed } = ruling
  const decided = decidedOn(ruling)
  const sections = findItems(view.register.sections, content.sections).map((section) =>
    sectionLabel(view.register, section.id),
  )
  return (
    <>
      <FiledUnder view={view} content={content} />
      {sections.length > 0 && <Muted>{joinFacts(sections)}</Muted>}
      <RulingHeading
        view={view}
        content={content}
        as="h3"
        fallback={titleOf(id, content)}
        href={paths.ruling(id)}
        links={links}
      />
      <RulingMeta view={view} id={id} content={content} />
      {content.status.state !== 'current' && <strong>{describeStatus(content.status)}</strong>}
      <Answer view={view} content={content} links={links} />
      <Sources view={view} id={id} content={content} />
      <Muted>
        {decided ? t('review.decided', { date: describeDate(decided) }) : t('review.dateUnknown')} ·{' '}
        {lastReviewed
          ? t('review.lastReviewed', { date: describeDate(lastReviewed) })
          : t('review.neverReviewedCouncil')}
      </Muted>
    </>
  )
}

/** An erratum, or a ruling with whatever has superseded it. */
function Ground({ view, id, links }: { view: View; id: string; links: Links }): ReactNode {
  const erratum = view.errata.get(id)
  if (erratum) {
    return (
      <>
        <Question as="h3">
          <Words view={view} links={links}>
            {erratum.title}
          </Words>
        </Question>
        <ErratumMeta view={view} erratum={erratum} />
        <ErratumWording view={view} erratum={erratum} as="p" links={links} />
      </>
    )
  }
  const end = endOfSuccession(view, rulingIn(view, id))
  return (
    <>
      <RulingText view={view} ruling={rulingIn(view, id)} links={links} />
      {end.id !== id && <Ground view={view} id={end.id} links={links} />}
    </>
  )
}
