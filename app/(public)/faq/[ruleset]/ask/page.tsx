import type { ReactNode } from 'react'
import { RulesetFrame } from '@/components/reader/ruleset-frame'
import { Heading } from '@/components/ui/heading'
import { publishedRuleset } from '@/lib/server/published/rulesets'
import { found, type PageProps, queryOf } from '@/lib/web/page'
import { AskForm } from './ask-form'

export const metadata = { title: 'Ask the council' }

export default async function Ask(props: PageProps<'ruleset'>): Promise<ReactNode> {
  const { ruleset } = await props.params
  const view = await found(() => publishedRuleset(ruleset))
  return (
    <RulesetFrame view={view} narrow>
      <Heading title="Ask the council">
        You need no account. Only the archivists and the council see what you send, unless they take it up and quote it
        in a ruling.
      </Heading>
      <AskForm ruleset={view.slug} question={(await queryOf(props)).q ?? ''} />
    </RulesetFrame>
  )
}
