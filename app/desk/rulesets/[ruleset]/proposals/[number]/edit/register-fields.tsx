'use client'

import { type ReactNode, useId, useState } from 'react'
import { Button } from '@/components/ui/button'
import { FieldGroup, type Labelled } from '@/components/ui/fields'
import { Cluster, Columns } from '@/components/ui/layout'
import { t } from '@/lib/domain/messages/message'
import { findItem, liveItems } from '@/lib/domain/register/lookup'
import { outline, sectionLabel } from '@/lib/domain/register/sections'
import { nameKey } from '@/lib/domain/text'
import { useEditorContext } from './context'
import { Chip } from './filing-fields'

const MAX_OFFERED = 8

interface Props extends Labelled {
  chosen: string[]
  onChange(chosen: string[]): void
}

export function TermsField(props: Props): ReactNode {
  const { terms } = useEditorContext().register
  return (
    <ManyField
      {...props}
      kind="term"
      items={liveItems(terms).map(({ id, name, aliases }) => ({ id, names: [name, ...aliases] }))}
      labelOf={(id) => findItem(terms, id)?.name ?? id}
    />
  )
}

export function SectionsField(props: Props): ReactNode {
  const { register } = useEditorContext()
  const labelOf = (id: string): string => sectionLabel(register, id)
  const items = outline(register).map(({ section: { id, name } }) => ({ id, names: [name, labelOf(id)] }))
  return <ManyField {...props} kind="section" items={items} labelOf={labelOf} isListed />
}

interface ManyProps extends Props {
  kind: 'term' | 'section'
  /** The first of the names is the item's own. */
  items: { id: string; names: string[] }[]
  labelOf(id: string): string
  /** They can also be chosen from a list of all. */
  isListed?: boolean
}

/** Any number of the register's items, found by typing a part of a name. */
function ManyField({ kind, items, labelOf, isListed, chosen, onChange, ...field }: ManyProps): ReactNode {
  const [typed, setTyped] = useState('')
  const id = useId()
  const key = nameKey(typed)
  const found = (key ? items : [])
    .filter((item) => !chosen.includes(item.id) && item.names.some((name) => nameKey(name).includes(key)))
    .map(({ id, names: [name = ''] }) => ({ id, name, isStart: nameKey(name).startsWith(key) }))
    .sort((a, b) => Number(b.isStart) - Number(a.isStart) || a.name.length - b.name.length)
    .slice(0, MAX_OFFERED)
  const add = (item: string): void => {
    onChange([...chosen, item])
    setTyped('')
    document.getElementById(id)?.focus()
  }
  let { hint } = field
  if (items.length === 0) hint = t('editor.registerEmpty', { kind })
  else if (key && found.length === 0) hint = t('editor.noSuchName', { kind })
  return (
    <FieldGroup {...field} hint={hint}>
      {chosen.map((chosenId) => (
        <Chip
          key={chosenId}
          text={labelOf(chosenId)}
          onRemove={() => onChange(chosen.filter((other) => other !== chosenId))}
        />
      ))}
      <Columns>
        <input
          id={id}
          type="search"
          aria-label={t('editor.addItem', { label: field.label, kind })}
          placeholder={t('editor.typeAdd', { kind })}
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return
            event.preventDefault()
            if (found[0]) add(found[0].id)
          }}
        />
        {isListed && items.length > 0 && (
          <select
            aria-label={t('editor.chooseFromAll', { kind })}
            value=""
            onChange={({ target }) => onChange([...chosen, target.value])}
          >
            <option value="">{t('editor.orChooseFromAll')}</option>
            {items.map((item) => (
              <option key={item.id} value={item.id} disabled={chosen.includes(item.id)}>
                {labelOf(item.id)}
              </option>
            ))}
          </select>
        )}
      </Columns>
      {found.length > 0 && (
        <Cluster>
          {found.map((item) => (
            <Button key={item.id} onClick={() => add(item.id)}>
              {labelOf(item.id)}
            </Button>
          ))}
        </Cluster>
      )}
    </FieldGroup>
  )
}
