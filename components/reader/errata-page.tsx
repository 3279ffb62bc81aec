import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { oneLine, shorten } from '@/lib/domain/text'
import type { Query } from '../paths'
import { paths, pathsIn } from '../paths'
import { ErrataList } from '../review/errata-list'
import { ErratumLink } from '../review/erratum-parts'
import { Heading } from '../ui/heading'
import { RulesetFrame } from './ruleset-frame'

export function ErrataPage({ view, query }: { view: View; query: Query }): ReactNode {
  return (
    <RulesetFrame view={view} narrow today={paths.errata(view.slug)}>
      <Heading title="Errata">Official corrections to the books, by page.</Heading>
      {view.errata.size === 0 ? (
        <p>
          No erratum is recorded. <a href={pathsIn(view).faq(view.slug)}>Back to the FAQ</a>.
        </p>
      ) : (
        <ErrataList view={view} here={pathsIn(view).errata(view.slug)} query={query}>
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
