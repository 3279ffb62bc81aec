import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { ChangedGround } from '@/components/review/changed-ground'
import { ErratumMeta, ErratumWording } from '@/components/review/erratum-parts'
import { FiledUnder } from '@/components/rulings/filed-under'
import { Answer, Question, RulingMeta } from '@/components/rulings/ruling-parts'
import { Sources } from '@/components/rulings/sources'
import { Words } from '@/components/rulings/text-links'
import { Card, Muted } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { causeKey } from '@/lib/domain/ledger/review-cause'
import { decidedOn, erratumIn, type Ruling, rulingIn, type View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { endOfSuccession } from '@/lib/domain/precedent/relations'
import type { Flag } from '@/lib/domain/review/flags'
import { headline, titleOf } from '@/lib/domain/rulings/content'
import { describeStatus } from '@/lib/domain/rulings/labels'
import { errataTouching } from '@/lib/domain/terms/term-errata'
import { shorten } from '@/lib/domain/text'
import { FlagLine } from '../flag-line'
import type { Item } from './choices'

/** A ruling, and beside it all that may have moved its ground. The cause with the key `first` comes first. */
export function itemOf(view: View, ruling: Ruling, all: Flag[], ruleTexts: View['ruleTexts'], first?: string): Item {
  const flags = all.toSorted((a, b) => Number(causeKey(b.cause) === first) - Number(causeKey(a.cause) === first))
  const flagging = flags.flatMap(({ cause }) => (cause.kind === 'erratum' ? erratumIn(view, cause.id) : []))
  const unflagged = errataTouching(view, ruling.content, ruling).filter((erratum) => !flagging.includes(erratum))
  return {
    id: ruling.id,
    base: ruling.revision,
    headline: shorten(headline(ruling.content), 110),
    flags: flags.map(({ cause }) => causeKey(cause)),
    sequence: view.sequence,
    isUnderReview: ruling.underReview.length > 0,
    errata: [...flagging, ...unflagged].map(({ id, title }) => [id, `${id}: ${title}`]),
    ruling: <RulingText view={view} ruling={ruling} />,
    grounds: (
      <>
        {flags.map((flag) => (
          <Card key={causeKey(flag.cause)}>
            {['erratum', 'retired', 'verdict'].includes(flag.cause.kind) && <Ground view={view} id={flag.cause.id} />}
            <ChangedGround view={view} flag={flag} ruleTexts={ruleTexts} />
            <FlagLine view={view} flag={flag} offers="confirm" />
          </Card>
        ))}
        {unflagged.map(({ id }) => (
          <Card key={id}>
            <Ground view={view} id={id} />
            <Muted>{t('review.pageRulingCites')}</Muted>
          </Card>
        ))}
        {flags.length + unflagged.length === 0 && <p className={layout.card}>{t('review.noFlagNo')}</p>}
      </>
    ),
  }
}

function RulingText({ view, ruling }: { view: View; ruling: Ruling }): ReactNode {
  const { id, content, lastReviewed } = ruling
  const decided = decidedOn(ruling)
  return (
    <>
      <FiledUnder view={view} content={content} />
      <Question as="h3">
        <a href={paths.ruling(id)}>
          <Words view={view}>{titleOf(id, content)}</Words>
        </a>
      </Question>
      <RulingMeta view={view} id={id} content={content} />
      {content.status.state !== 'current' && <strong>{describeStatus(content.status)}</strong>}
      <Answer view={view} content={content} />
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
function Ground({ view, id }: { view: View; id: string }): ReactNode {
  const erratum = view.errata.get(id)
  if (erratum) {
    return (
      <>
        <Question as="h3">{erratum.title}</Question>
        <ErratumMeta view={view} erratum={erratum} />
        <ErratumWording view={view} erratum={erratum} as="p" />
      </>
    )
  }
  const end = endOfSuccession(view, rulingIn(view, id))
  return (
    <>
      <RulingText view={view} ruling={rulingIn(view, id)} />
      {end.id !== id && <Ground view={view} id={end.id} />}
    </>
  )
}
