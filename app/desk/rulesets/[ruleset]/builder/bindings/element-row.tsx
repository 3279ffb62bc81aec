import type { ReactNode } from 'react'
import { ActionButton } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import type { BindingChoice } from '@/lib/domain/builder/bind'
import { KIND_LABELS, type Placed } from '@/lib/domain/builder/catalogue'
import { t } from '@/lib/domain/messages/message'
import type { Term } from '@/lib/domain/register/items'
import { capitalise, listed } from '@/lib/domain/text'
import { chooseBindingAction } from '../actions'

interface Props {
  ruleset: string
  term: Term
  /** Of one name. */
  elements: Placed[]
  /** A button for each, by its label. */
  choices: Partial<Record<string, BindingChoice['choice']>>
  children?: ReactNode
}

export function ElementRow({ ruleset, term, elements, choices, children }: Props): ReactNode {
  const name = elements[0]?.name
  const files = [...new Set(elements.map(({ catalogue }) => catalogue.name))]
  const kinds = capitalise(listed(new Set(elements.map(({ kind }) => KIND_LABELS[kind]))))
  return (
    <li className={layout.tight}>
      <p>{children ?? <strong>{name}</strong>}</p>
      <p className={layout.muted}>
        {t('builder.in', {
          kinds,
          count: files.length > 3 ? t('count.catalogues', { count: files.length }) : listed(files),
        })}{' '}
        · {elements.length > 3 ? t('count.ids', { count: elements.length }) : elements.map(({ id }) => id).join(', ')}
      </p>
      <div className={layout.choices}>
        {Object.entries(choices).map(
          ([label, choice]) =>
            choice && (
              <ActionButton
                key={label}
                look="quiet"
                action={chooseBindingAction.bind(null, ruleset, {
                  term: term.id,
                  ids: elements.map(({ id }) => id),
                  choice,
                })}
                aria-label={`${label}: ${name}`}
              >
                {label}
              </ActionButton>
            ),
        )}
      </div>
    </li>
  )
}
