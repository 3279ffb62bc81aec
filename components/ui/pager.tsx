import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from '@/lib/domain/messages/message'
import type { Page } from '@/lib/domain/paging'
import { Button, LinkButton } from './button'
import layout from './layout.module.css'

type Props = { page: Pick<Page<unknown>, 'number' | 'last'> } & (
  | { href(page: number): string }
  | { onTurn(page: number): void }
)

export function Pager({ page: { number, last }, ...way }: Props): ReactNode {
  if (last === 1) return null
  const step = (to: number, label: ReactNode): ReactNode => {
    if (to < 1 || to > last) return <Button disabled>{label}</Button>
    return 'href' in way ? (
      <LinkButton href={way.href(to)}>{label}</LinkButton>
    ) : (
      <Button onClick={() => way.onTurn(to)}>{label}</Button>
    )
  }
  return (
    <nav aria-label={t('ui.pages')} className={layout.spread}>
      {step(
        number - 1,
        <>
          <ChevronLeft size={18} aria-hidden /> {t('ui.previous')}
        </>,
      )}
      <span className={layout.muted}>{t('ui.pageOf', { number, last })}</span>
      {step(
        number + 1,
        <>
          {t('ui.next')} <ChevronRight size={18} aria-hidden />
        </>,
      )}
    </nav>
  )
}
