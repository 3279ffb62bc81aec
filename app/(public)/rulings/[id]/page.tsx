import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { paths, pathsIn, withQuery } from '@/components/paths'
import { NotYet } from '@/components/reader/not-yet'
import { RulingPage } from '@/components/reader/ruling/ruling-page'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { headline, titleOf } from '@/lib/domain/rulings/content'
import { houseRuleId, isHouseRule } from '@/lib/domain/rulings/ids'
import { VERDICT_LABELS } from '@/lib/domain/rulings/labels'
import { plainVerdict } from '@/lib/domain/rulings/verdict'
import { capitalise, shorten } from '@/lib/domain/text'
import { unlessAway } from '@/lib/server/published/current'
import { otherEditions } from '@/lib/server/published/editions'
import { rulingHistory } from '@/lib/server/published/history'
import { rulesetOfId } from '@/lib/server/published/rulesets'
import { found, type PageProps, queryOf } from '@/lib/web/page'
import { describePage } from '../../describe'
import { inTime } from '../../load'

/** `ruling` is missing where the time or the event that is asked for lacks it. */
async function load(props: PageProps<'id'>): Promise<{ id: string; view: View; ruling?: Ruling }> {
  const id = (await props.params).id.toUpperCase()
  const latest = await found(() => rulesetOfId(id))
  const view = await inTime(latest, props)
  if (isHouseRule(id) && !view.past?.pack) {
    const pack = await found(() =>
      [...latest.packs.values()].findLast((own) =>
        own.houseRules.some(({ number }) => houseRuleId(latest, number) === id),
      ),
    )
    redirect(withQuery(paths.ruling(id), { event: pack.number }))
  }
  if (!isHouseRule(id)) await found(() => latest.rulings.get(id))
  return { id, view, ruling: view.rulings.get(id) }
}

export async function generateMetadata(props: PageProps<'id'>): Promise<Metadata> {
  const { id, view, ruling } = await load(props)
  if (!ruling) return { title: id }
  const { content, underReview } = ruling
  const { verdict, status } = content
  const answer = toPlainText(content.answer)
  const lead = [
    isHouseRule(id) && 'House rule',
    status.state === 'superseded' && isHouseRule(status.by.id)
      ? `Overridden at this event by the house rule ${status.by.id}`
      : status.state !== 'current' && capitalise(status.state),
    underReview.length > 0 && 'Under review',
    verdict && plainVerdict(answer) !== verdict && VERDICT_LABELS[verdict],
  ]
  return describePage(view, {
    title: `${id}: ${shorten(headline(content), 80)}`,
    headline: titleOf(id, content),
    description: [...lead.filter(Boolean), answer].join('. '),
    path: (isHouseRule(id) ? pathsIn(view) : paths).ruling(id),
  })
}

export default async function Page(props: PageProps<'id'>): Promise<ReactNode> {
  const { id, view, ruling } = await load(props)
  if (!ruling) return <NotYet view={view} id={id} today={isHouseRule(id) ? paths.faq(view.slug) : paths.ruling(id)} />
  const event = (await unlessAway(() => rulingHistory(view, ruling)))?.find(
    ({ revision }) => revision?.number === ruling.revision,
  )
  return (
    <RulingPage
      view={view}
      ruling={ruling}
      event={event}
      query={await queryOf(props)}
      editions={await otherEditions(view, id, ruling.content)}
    />
  )
}
