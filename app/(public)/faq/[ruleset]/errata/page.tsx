import type { ReactNode } from 'react'
import { paths, pathsIn } from '@/components/paths'
import { ErrataList } from '@/components/review/errata-list'
import { ErratumLink } from '@/components/review/erratum-parts'
import { Heading } from '@/components/ui/heading'
import { oneLine, shorten } from '@/lib/domain/text'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadView } from '../../../load'
import { RulesetFrame } from '../../../ruleset-frame'

export const metadata = { title: 'Errata' }

export default async function Errata(props: PageProps<'ruleset'>): Promise<ReactNode> {
  const view = await loadView(props)
  return (
    <RulesetFrame view={view} narrow today={paths.errata(view.slug)}>
      <Heading title="Errata">Official corrections to the books, by page.</Heading>
      {view.errata.size === 0 ? (
        <p>
          No erratum is recorded. <a href={pathsIn(view).faq(view.slug)}>Back to the FAQ</a>.
        </p>
      ) : (
        <ErrataList view={view} here={pathsIn(view).errata(view.slug)} query={await queryOf(props)}>
          {(erratum) => (
            <>
              <ErratumLink view={view} erratum={erratum} />
              <p>{shorten(oneLine(erratum.text), 220)}</p>
            </>
          )}
        </ErrataList>
      )}
    </RulesetFrame>
  )
}
