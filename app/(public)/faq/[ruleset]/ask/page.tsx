import type { ReactNode } from 'react'
import { RulesetFrame } from '@/components/reader/ruleset-frame'
import { Heading } from '@/components/ui/layout'
import { t } from '@/lib/domain/messages/message'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { found, type PageProps, queryOf, titled } from '@/lib/web/page'
import { AskForm } from './ask-form'

export const generateMetadata = titled('ask.askTheCouncil')

export default async function Ask(props: PageProps<'ruleset'>): Promise<ReactNode> {
  const { ruleset } = await props.params
  const view = await found(() => publishedRuleset(ruleset))
  return (
    <RulesetFrame view={view} narrow>
      <Heading title={t('ask.askTheCouncil')}>{t('ask.youNeedNo')}</Heading>
      <AskForm ruleset={view.slug} question={(await queryOf(props)).q ?? ''} />
    </RulesetFrame>
  )
}
