import { FileDiff } from 'lucide-react'
import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import type { Erratum, View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { Term } from '@/lib/domain/register/items'
import type { Links } from '@/lib/domain/richtext/html'
import { isEmpty, paragraphs } from '@/lib/domain/richtext/nodes'
import { newWordingOf } from '@/lib/domain/rulings/erratum'
import { describeCorrected } from '@/lib/domain/terms/term-errata'
import { pathsIn } from '../paths'
import { langOf } from '../reading'
import { Prose } from '../richtext/prose'
import { asRead, Caption } from '../rulings/as-read'
import { termLinksIn } from '../rulings/text-links'
import { OtherVersions, OutdatedNotice, TranslationBadge } from '../rulings/translation-notes'
import { Badge } from '../ui/badge'
import { FactLine, RowItem, RowList, TightStack } from '../ui/layout'
import layout from '../ui/layout.module.css'

interface Props {
  view: View
  erratum: Erratum
}

/** Its id, what it corrects and its date, in a line. */
export function ErratumMeta({ view, erratum }: Props): ReactNode {
  const { id, date } = erratum
  return (
    <FactLine>
      <Badge tone="info" icon={FileDiff}>
        {t('review.erratum')}
      </Badge>
      <strong>{id}</strong>
      <span>{describeCorrected(view, erratum)}</span>
      {date && <span>{describeDate(date)}</span>}
      <TranslationBadge view={view} of={erratum} />
    </FactLine>
  )
}

/** An erratum in a list. */
export function ErratumLink({
  view,
  erratum,
  href = pathsIn(view).erratum(erratum.id),
}: Props & { href?: string }): ReactNode {
  return (
    <TightStack>
      <a href={href}>
        <Caption view={view} of={erratum} />
      </a>
      <ErratumMeta view={view} erratum={erratum} />
    </TightStack>
  )
}

/** A list of errata that can be read in place. */
export function ErrataWithWording({ view, errata, here }: { view: View; errata: Erratum[]; here?: Term }): ReactNode {
  return (
    <RowList>
      {errata.map((erratum) => (
        <RowItem key={erratum.id}>
          <ErratumLink view={view} erratum={erratum} />
          <NewWording view={view} erratum={erratum} links={termLinksIn(view, { here })} />
        </RowItem>
      ))}
    </RowList>
  )
}

export function ErratumWording({
  view,
  erratum,
  as: Title,
  links,
}: Props & { as: 'h2' | 'p'; links?: Links }): ReactNode {
  const oldWording = paragraphs(erratum.oldText.split('\n'))
  return (
    <>
      {!isEmpty(newWordingOf(erratum)) && (
        <TightStack>
          <Title className={layout.label}>{t('review.newWording')}</Title>
          <NewWording view={view} erratum={erratum} links={links ?? termLinksIn(view)} all />
        </TightStack>
      )}
      {!isEmpty(oldWording) && (
        <TightStack>
          <Title className={layout.label}>{t('review.oldWording')}</Title>
          <Prose text={oldWording} links={links ?? termLinksIn(view)} lang={langOf(rulesetLanguage(view))} />
        </TightStack>
      )}
    </>
  )
}

function NewWording({ view, erratum, links, all }: Props & { links: Links; all?: boolean }): ReactNode {
  const { words, language } = asRead(view, erratum)
  return (
    <>
      <Prose text={words.answer} links={links} lang={langOf(language)} />
      <OutdatedNotice view={view} of={erratum} />
      <OtherVersions view={view} of={erratum} all={all} />
    </>
  )
}
