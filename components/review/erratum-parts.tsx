import { FileDiff } from 'lucide-react'
import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import type { Erratum, View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import type { Term } from '@/lib/domain/register/items'
import type { Links } from '@/lib/domain/richtext/html'
import { isEmpty, paragraphs } from '@/lib/domain/richtext/nodes'
import { newWordingOf } from '@/lib/domain/rulings/erratum'
import { describeCorrected } from '@/lib/domain/terms/term-errata'
import { pathsIn } from '../paths'
import { Prose } from '../richtext/prose'
import { termLinksIn } from '../rulings/text-links'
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
      <a href={href}>{erratum.title}</a>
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
          <Prose text={newWordingOf(erratum)} links={termLinksIn(view, { here })} />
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
  const wordings = {
    [t('review.newWording')]: newWordingOf(erratum),
    [t('review.oldWording')]: paragraphs(erratum.oldText.split('\n')),
  }
  return Object.entries(wordings).map(
    ([label, wording]) =>
      !isEmpty(wording) && (
        <TightStack key={label}>
          <Title className={layout.label}>{label}</Title>
          <Prose text={wording} links={links ?? termLinksIn(view)} />
        </TightStack>
      ),
  )
}
