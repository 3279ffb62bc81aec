import type { ReactNode } from 'react'
import { ActionButton } from '@/components/ui/form'
import { Muted, RowItem } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { KIND_LABELS, type Placed } from '@/lib/domain/builder/catalogue'
import { t } from '@/lib/domain/messages/message'
import type { Term } from '@/lib/domain/register/items'
import { capitalise, listed } from '@/lib/domain/text'
import { chooseBindingAction } from '../actions'

/** The buttons that a row can offer, and the choice that each records. */
const CHOICES = { bind: 'confirmed', confirm: 'confirmed', refuse: 'refused' } as const
export type Offer = keyof typeof CHOICES
/** More catalogues or ids than this are counted, not listed. */
const MAX_LISTED = 3

interface Props {
  ruleset: string
  term: Term
  /** They all have the same name. */
  elements: Placed[]
  offers: Offer[]
  children?: ReactNode
}

export function ElementRow({ ruleset, term, elements, offers, children }: Props): ReactNode {
  const name = elements[0]?.name
  const ids = elements.map(({ id }) => id)
  const files = [...new Set(elements.map(({ catalogue }) => catalogue.name))]
  const kinds = capitalise(listed(new Set(elements.map(({ kind }) => KIND_LABELS[kind]))))
  const where = files.length > MAX_LISTED ? t('count.catalogues', { count: files.length }) : listed(files)
  return (
    <RowItem>
      <p>{children ?? <strong>{name}</strong>}</p>
      <Muted>
        {t('builder.kindsIn', { kinds, where })} ·{' '}
        {ids.length > MAX_LISTED ? t('count.ids', { count: ids.length }) : ids.join(', ')}
      </Muted>
      <div className={layout.choices}>
        {offers.map((offer) => (
          <ActionButton
            key={offer}
            look="quiet"
            action={chooseBindingAction.bind(null, ruleset, { term: term.id, ids, choice: CHOICES[offer] })}
            aria-label={`${t('builder.offer', { offer })}: ${name}`}
          >
            {t('builder.offer', { offer })}
          </ActionButton>
        ))}
      </div>
    </RowItem>
  )
}
