import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from '@/lib/domain/messages/message'
import type { Page } from '@/lib/domain/paging'
import { withQuery } from '../paths'
import { Button, LinkButton } from './button'
import { Icon } from './icon'
import layout from './layout.module.css'

type Props = { page: Pick<Page<unknown>, 'number' | 'last'> } & (
  | { path: string; query?: Parameters<typeof withQuery>[1] }
  | { href(page: number): string }
  | { onTurn(page: number): void }
)

/** Links to the previous and next pages: at `path` with `query`, or at `href`. With `onTurn` they are buttons. */
export function Pager({ page: { number, last }, ...way }: Props): ReactNode {
  if (last === 1) return null
  const step = (to: number, label: ReactNode): ReactNode => {
    if (to < 1 || to > last) return <Button disabled>{label}</Button>
    if ('onTurn' in way) return <Button onClick={() => way.onTurn(to)}>{label}</Button>
    const href = 'href' in way ? way.href(to) : withQuery(way.path, { ...way.query, page: to })
    return <LinkButton href={href}>{label}</LinkButton>
  }
  return (
    <nav aria-label={t('ui.pages')} className={layout.spread}>
      {step(
        number - 1,
        <>
          <Icon shape={ChevronLeft} size={18} /> {t('ui.previous')}
        </>,
      )}
      <span className={layout.muted}>{t('ui.pageOf', { number, last })}</span>
      {step(
        number + 1,
        <>
          {t('ui.next')} <Icon shape={ChevronRight} size={18} />
        </>,
      )}
    </nav>
  )
}
