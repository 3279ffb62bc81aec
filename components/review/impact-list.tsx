import type { ReactNode } from 'react'
import { t } from '@/lib/domain/messages/message'
import type { Foreseen } from '@/lib/domain/review/foresee'
import { type ImpactRow, raisesFlag } from '@/lib/domain/review/foresee'
import { REACHES, type Reach } from '@/lib/domain/review/impact'
import { shorten } from '@/lib/domain/text'
import { Disclosure, Muted, RowList, Stack, TightStack } from '../ui/layout'

/** Counts the rulings of each reach, as in "8 direct, 9 possible, 0 downstream". */
export function describeImpact(rows: ImpactRow[]): string {
  const count = (reach: Reach): number => rows.filter((row) => row.reach === reach).length
  return t('review.reaches', { direct: count('direct'), possible: count('possible'), downstream: count('downstream') })
}

interface Props {
  impact: Foreseen
  href(id: string): string
  as?: 'h2' | 'h3' | 'h4'
}

export function ImpactList({ impact: { rows, isVague }, href, as: Title = 'h3' }: Props): ReactNode {
  if (isVague) return <p>{t('review.erratumHasNoPage')}</p>
  if (rows.length === 0) return <p>{t('review.touchesNoCurrent')}</p>
  return REACHES.map((reach) => {
    const reached = rows.filter((row) => row.reach === reach)
    if (reached.length === 0) return null
    return (
      <TightStack key={reach}>
        <Title>
          {t('review.reach', { reach })}: {t('count.rulings', { count: reached.length })}
        </Title>
        <Muted>{t(`reviewMeaning.${reach}`)}</Muted>
        <RowList aria-label={t('review.reach', { reach })}>
          {reached.map(({ id, question, reason, isLater }) => (
            <li key={id}>
              <a href={href(id)}>
                {id}: {shorten(question, 160)}
              </a>
              <Muted>
                {reason} {isLater && reach !== 'possible' && t('review.decidedReaffirmedSince')}
              </Muted>
            </li>
          ))}
        </RowList>
      </TightStack>
    )
  })
}

/** For an erratum that is not recorded yet: one line that opens to the lists. */
export function FoldedImpact({ impact, href }: Omit<Props, 'as'>): ReactNode {
  const { rows, isVague } = impact
  if (isVague) return <Muted>{t('review.erratumHasNoPage')}</Muted>
  if (rows.length === 0) return <Muted>{t('review.touchesNoCurrent')}</Muted>
  return (
    <Disclosure
      summary={t('review.impactFlagsRulings', { impact: describeImpact(rows), count: rows.filter(raisesFlag).length })}
    >
      <Stack>
        <ImpactList impact={impact} href={href} as="h4" />
      </Stack>
    </Disclosure>
  )
}
