import { FileDiff } from 'lucide-react'
import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { describePlace } from '@/lib/domain/ledger/review-cause'
import type { Erratum, View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { bookOf } from '@/lib/domain/precedent/relations'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import { pathsIn } from '../paths'
import { Prose } from '../richtext/prose'
import { Badge } from '../ui/badge'
import { FactLine, TightStack } from '../ui/layout'
import layout from '../ui/layout.module.css'

interface Props {
  view: View
  erratum: Erratum
}

/** Id, book, pages and date, in a line. */
export function ErratumMeta({ view, erratum }: Props): ReactNode {
  const { id, pages, date } = erratum
  return (
    <FactLine>
      <Badge tone="info" icon={FileDiff}>
        {t('review.erratum')}
      </Badge>
      <strong>{id}</strong>
      <span>{describePlace(bookOf(view, erratum)?.name ?? '', pages)}</span>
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

export function ErratumWording({ erratum, as: Title }: Pick<Props, 'erratum'> & { as: 'h2' | 'p' }): ReactNode {
  return Object.entries({ [t('review.newWording')]: erratum.text, [t('review.oldWording')]: erratum.oldText }).map(
    ([label, wording]) =>
      wording && (
        <TightStack key={label}>
          <Title className={layout.label}>{label}</Title>
          <Prose text={paragraphs(wording.split('\n'))} />
        </TightStack>
      ),
  )
}
