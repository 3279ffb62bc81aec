import { FlaskConical, Search } from 'lucide-react'
import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { Badge } from '@/components/ui/badge'
import { Frame } from '@/components/ui/frame'
import type { View } from '@/lib/domain/ledger/view'

interface Props {
  view: View
  narrow?: boolean
  /** On the FAQ's front page, whose heading is the ruleset's title already. */
  isFront?: boolean
  children: ReactNode
}

export function RulesetFrame({ view, narrow, isFront, children }: Props): ReactNode {
  const { slug, settings } = view
  return (
    <Frame
      narrow={narrow}
      brand={isFront ? undefined : { name: settings.title, href: paths.faq(slug) }}
      links={
        <>
          <a href={paths.publications(slug)}>Sources</a>
          <a href={paths.search(slug)}>
            <Search size={17} aria-hidden /> Search
          </a>
        </>
      }
      footer={
        <>
          <SampleBadge view={view} />
          <a href={paths.ask(slug)}>Ask the council</a>
          <a href={paths.dataset(slug)} download={`${slug}.json`}>
            Download the dataset
          </a>
          <a href="/api/v1/schema/dataset.json">JSON Schema</a>
          <a href="/api/v1/openapi.json">API</a>
          <a href="/">All rulesets</a>
          <a href="/desk">Members’ desk</a>
        </>
      }
    >
      {children}
    </Frame>
  )
}

export function SampleBadge({ view }: { view: View }): ReactNode {
  return (
    view.isSample && (
      <Badge tone="warn" icon={FlaskConical}>
        Sample: an invented game
      </Badge>
    )
  )
}
