import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { RulesetFrame } from '@/components/reader/ruleset-frame'
import { packIn } from '@/lib/domain/ledger/pack'
import { t } from '@/lib/domain/messages/message'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { found, type PageProps, queryOf, titled } from '@/lib/web/page'
import { BriefingForm } from './briefing-form'

export const generateMetadata = titled('briefing.briefingGame')

export default async function Briefing(props: PageProps<'ruleset'>): Promise<ReactNode> {
  const { ruleset } = await props.params
  const view = await found(() => publishedRuleset(ruleset))
  const { event = '' } = await queryOf(props)
  // Today's rulings must not pass for those of an event that does not exist.
  const pack = event ? await found(async () => packIn(view, event)) : null
  const events = [...view.packs.values()]
    .reverse()
    .map(({ number, name }) => [String(number), t('briefing.atEvent', { name })] as const)
  return (
    <RulesetFrame view={view} narrow today={paths.briefing(view.slug)}>
      <BriefingForm ruleset={view.slug} event={String(pack?.number ?? '')} events={events} />
    </RulesetFrame>
  )
}
