import type { ReactNode } from 'react'
import type { Erratum } from '@/lib/domain/ledger/erratum'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { oneLine, shorten } from '@/lib/domain/text'
import type { Query } from '../paths'
import { paths, pathsIn } from '../paths'
import { langOf } from '../reading'
import { ErrataList } from '../review/errata-list'
import { ErratumLink } from '../review/erratum-parts'
import { asRead } from '../rulings/as-read'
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
              <StartOfWording view={view} erratum={erratum} />
            </>
          )}
        </ErrataList>
      )}
    </RulesetFrame>
  )
}

function StartOfWording({ view, erratum }: { view: View; erratum: Erratum }): ReactNode {
  const { words, language, state } = asRead(view, erratum)
  const text = state === 'translated' ? toPlainText(words.answer) : erratum.text
  return (
    <p lang={langOf(language)}>
      <Words view={view}>{shorten(oneLine(text), 220)}</Words>
    </p>
  )
}
