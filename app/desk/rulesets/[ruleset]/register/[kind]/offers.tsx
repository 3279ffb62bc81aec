import type { ReactNode } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { ActionButton } from '@/components/ui/form'
import { Cluster, Disclosure, RowList, SpreadItem, TapLink } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { currentRulings } from '@/lib/domain/precedent/listings'
import type { Item } from '@/lib/domain/register/items'
import { liveItems } from '@/lib/domain/register/lookup'
import { newSymbolsIn } from '@/lib/domain/register/symbols'
import { bareText } from '@/lib/domain/richtext/lines'
import { textsOf } from '@/lib/domain/terms/recognise'
import { withCount } from '@/lib/domain/text'
import { restoreItemAction } from './actions'
// What the register's lists offer besides their items.

/** The terms or symbols that were removed. It is open straight after one was. */
export function Removed({
  view,
  kind,
  items,
  latest,
}: {
  view: View
  kind: 'terms' | 'symbols'
  items: Item[]
  latest?: string
}): ReactNode {
  if (items.length === 0) return null
  return (
    <Disclosure open={items.some(({ id }) => id === latest)} summary={withCount(t('register.removed'), items.length)}>
      <RowList>
        {items.map(({ id, name }) => (
          <SpreadItem key={id}>
            {name}
            <ActionButton
              action={restoreItemAction.bind(null, view.slug, kind, id)}
              look="quiet"
              aria-label={`${t('register.putBack')}: ${name}`}
            >
              {t('register.putBack')}
            </ActionButton>
          </SpreadItem>
        ))}
      </RowList>
    </Disclosure>
  )
}

const MAX_OFFERED = 20

/** The words in brackets that the published texts use, and that are no symbols yet. */
export function NewSymbols({ view }: { view: View }): ReactNode {
  const texts = [
    ...currentRulings(view).flatMap(({ content }) => textsOf(content)),
    ...liveItems(view.register.terms).flatMap(({ text }) => (text ? bareText(text) : [])),
  ]
  const found = newSymbolsIn(view.register, texts).slice(0, MAX_OFFERED)
  if (found.length === 0) return null
  return (
    <Notice>
      <p>{t('register.textsUseSymbols')}</p>
      <Cluster>
        {found.map(({ name, uses }) => (
          <TapLink key={name} href={withQuery(deskPaths.registerItem(view.slug, 'symbols', 'new'), { name })}>
            {withCount(`[${name}]`, uses)}
          </TapLink>
        ))}
      </Cluster>
    </Notice>
  )
}
