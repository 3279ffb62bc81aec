'use client'

import { type ReactNode, useId, useState } from 'react'
import { Button } from '@/components/ui/button'
import { FieldGroup, type Labelled } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { findItem, liveItems } from '@/lib/domain/register/lookup'
import { nameKey } from '@/lib/domain/text'
import { useEditorContext } from './context'
import { Chip } from './filing-fields'

const OFFERED = 8

/** Any number of terms, found by typing a part of a name or an alias. */
export function TermsField({
  chosen,
  onChange,
  ...field
}: Labelled & { chosen: string[]; onChange(chosen: string[]): void }): ReactNode {
  const { terms } = useEditorContext().register
  const [typed, setTyped] = useState('')
  const id = useId()
  const key = nameKey(typed)
  const found = (key ? liveItems(terms) : [])
    .filter(
      (term) => !chosen.includes(term.id) && [term.name, ...term.aliases].some((name) => nameKey(name).includes(key)),
    )
    .sort(
      (a, b) =>
        Number(nameKey(b.name).startsWith(key)) - Number(nameKey(a.name).startsWith(key)) ||
        a.name.length - b.name.length,
    )
    .slice(0, OFFERED)
  const add = (term: string): void => {
    onChange([...chosen, term])
    setTyped('')
    document.getElementById(id)?.focus()
  }
  return (
    <FieldGroup
      {...field}
      hint={key && found.length === 0 ? 'No term has that name. Terms are added under Register.' : field.hint}
    >
      {chosen.map((own) => (
        <Chip
          key={own}
          text={findItem(terms, own)?.name ?? own}
          onRemove={() => onChange(chosen.filter((other) => other !== own))}
        />
      ))}
      <input
        id={id}
        type="search"
        aria-label={`${field.label}: add a term`}
        placeholder="Type to add a term"
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return
          event.preventDefault()
          if (found[0]) add(found[0].id)
        }}
      />
      {found.length > 0 && (
        <div className={layout.row}>
          {found.map((term) => (
            <Button key={term.id} onClick={() => add(term.id)}>
              {term.name}
            </Button>
          ))}
        </div>
      )}
    </FieldGroup>
  )
}
