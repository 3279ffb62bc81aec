import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { RulesetFrame } from '@/components/reader/ruleset-frame'
import { Notice } from '@/components/ui/notice'
import { packCode } from '@/lib/domain/ledger/pack'
import { t } from '@/lib/domain/messages/message'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { found, type PageProps, queryOf, titled } from '@/lib/web/page'
import { BriefingForm } from './briefing-form'

export const generateMetadata = titled('briefing.briefingGame')

export default async function Briefing(props: PageProps<'ruleset'>): Promise<ReactNode> {
  const { ruleset } = await props.params
  const view = await found(() => publishedRuleset(ruleset))
  const { event = '' } = await queryOf(props)
  const pack = [...view.packs.values()].find((some) => [String(some.number), packCode(view, some)].includes(event))
  const events = [...view.packs.values()]
    .reverse()
    .map(({ number, name }) => [String(number), t('briefing.atEvent', { name })] as const)
  return (
    <RulesetFrame view={view} narrow today={paths.briefing(view.slug)}>
      {event && !pack && <Notice tone="warn" title={t('briefing.noSuchEvent')} />}
      <BriefingForm ruleset={view.slug} event={String(pack?.number ?? '')} events={events} />
    </RulesetFrame>
  )
}
