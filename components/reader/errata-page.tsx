import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { oneLine, shorten } from '@/lib/domain/text'
import type { Query } from '../paths'
import { paths, pathsIn } from '../paths'
import { ErrataList } from '../review/errata-list'
import { ErratumLink } from '../review/erratum-parts'
import { Words } from '../rulings/text-links'
import { Heading } from '../ui/layout'
import { linkTo, rich } from '../ui/rich'
import { RulesetFrame } from './ruleset-frame'

export function ErrataPage({ view, query }: { view: View; query: Query }): ReactNode {
  return (
    <RulesetFrame view={view} narrow today={paths.errata(view.slug)}>
      <Heading title={t('reader.errata')}>{t('reader.officialCorrectionsBooks')}</Heading>
      {view.errata.size === 0 ? (
        <p>{rich('reader.noErratumRecorded', { link: linkTo(pathsIn(view).faq(view.slug)) })}</p>
      ) : (
        <ErrataList view={view} here={pathsIn(view).errata(view.slug)} query={query}>
          {(erratum) => (
            <>
              <ErratumLink view={view} erratum={erratum} />
              <p>
                <Words view={view}>{shorten(oneLine(erratum.text), 220)}</Words>
              </p>
            </>
          )}
        </ErrataList>
      )}
    </RulesetFrame>
  )
}
