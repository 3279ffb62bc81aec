import { FlaskConical, Search } from 'lucide-react'
import type { ReactNode } from 'react'
import { paths, pathsIn } from '@/components/paths'
import { Badge } from '@/components/ui/badge'
import { Frame } from '@/components/ui/frame'
import { Notice } from '@/components/ui/notice'
import type { View } from '@/lib/domain/ledger/view'
import { PastBanner } from './past-banner'

export interface Banner {
  title: string
  body: ReactNode
}

interface Props {
  view: View
  narrow?: boolean
  /** On the FAQ's front page, whose heading is the ruleset's title already. */
  isFront?: boolean
  /** For a view of the past: the address of the same page today. */
  today?: string
  /** In a view of the past it becomes part of that banner, since a page has only one. */
  banner?: Banner
  children: ReactNode
}

export function RulesetFrame({
  view,
  narrow,
  isFront,
  today = paths.faq(view.slug),
  banner,
  children,
}: Props): ReactNode {
  const { slug, settings, past } = view
  const timed = pathsIn(view)
  return (
    <Frame
      narrow={narrow}
      brand={isFront ? undefined : { name: settings.title, href: timed.faq(slug) }}
      links={
        <>
          <a href={timed.publications(slug)}>Sources</a>
          <a href={timed.search(slug)}>
            <Search size={17} aria-hidden /> Search
          </a>
        </>
      }
      footer={
        <>
          <SampleBadge view={view} />
          <a href={paths.ask(slug)}>Ask the council</a>
          <a href={timed.errata(slug)}>Errata</a>
          <a href={paths.releases(slug)}>Releases</a>
          <a href={paths.ledger(slug)}>Ledger</a>
          <a href={timed.dataset(slug)} download={`${slug}.json`}>
            Download the dataset
          </a>
          <a href="/api/v1/schema/dataset.json">JSON Schema</a>
          <a href="/api/v1/openapi.json">API</a>
          <a href="/">All rulesets</a>
          <a href="/desk">Members’ desk</a>
        </>
      }
    >
      <link rel="alternate" type="application/atom+xml" title={settings.title} href={paths.feed(slug)} />
      {past && <meta name="robots" content="noindex, nofollow" />}
      <PastBanner view={view} today={today}>
        {banner && (
          <>
            <strong>{banner.title} at that time</strong>
            {banner.body}
          </>
        )}
      </PastBanner>
      {banner && !past && (
        <Notice tone="warn" title={banner.title}>
          {banner.body}
        </Notice>
      )}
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
