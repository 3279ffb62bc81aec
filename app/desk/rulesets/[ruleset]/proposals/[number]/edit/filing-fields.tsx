'use client'

import { X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { RulingPicker } from '@/components/rulings/ruling-picker'
import { Button } from '@/components/ui/button'
import { FieldGroup, type Labelled, type Option, Select } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { LINK_TYPES, type Wording } from '@/lib/domain/rulings/content'
import { LINK_LABELS } from '@/lib/domain/rulings/labels'
import { shorten } from '@/lib/domain/text'
import { useEditorContext } from './context'
import styles from './editor.module.css'

export function Chip({ text, onRemove }: { text: string; onRemove(): void }): ReactNode {
  return (
    <p className={styles.chip}>
      {text}
      <Button look="quiet" aria-label={`Remove ${text}`} onClick={onRemove}>
        <X size={16} aria-hidden /> Remove
      </Button>
    </p>
  )
}

interface ManyProps extends Labelled {
  noun: string
  options: Option[]
  chosen: string[]
  labelOf(id: string): string
  onChange(chosen: string[]): void
}

/** Any number of options. */
export function ManyField({ noun, options, chosen, labelOf, onChange, ...field }: ManyProps): ReactNode {
  return (
    <FieldGroup
      {...field}
      hint={options.length === 0 ? `The register has no ${noun}s yet. Add them under Register.` : field.hint}
    >
      {chosen.map((id) => (
        <Chip key={id} text={labelOf(id)} onRemove={() => onChange(chosen.filter((other) => other !== id))} />
      ))}
      {options.length > 0 && (
        <select aria-label={`Add a ${noun}`} value="" onChange={(event) => onChange([...chosen, event.target.value])}>
          <option value="">Add a {noun}…</option>
          {options.map(([id, label]) => (
            <option key={id} value={id} disabled={chosen.includes(id)}>
              {label}
            </option>
          ))}
        </select>
      )}
    </FieldGroup>
  )
}

type Links = Wording['links']

export function LinksField({
  name,
  self,
  links,
  onChange,
}: {
  name: string
  self?: string
  links: Links
  onChange(links: Links): void
}): ReactNode {
  const { ruleset, headlines } = useEditorContext()
  const [type, setType] = useState<Links[number]['type']>('relies-on')
  const [known, setKnown] = useState(headlines)

  return (
    <FieldGroup name={name} label="Links to other rulings">
      {links.map((link) => (
        <Chip
          key={link.type + link.ruling}
          text={`${LINK_LABELS[link.type]} ${link.ruling}: ${shorten(known[link.ruling] ?? '', 90)}`}
          onRemove={() => onChange(links.filter((other) => other !== link))}
        />
      ))}
      <div className={layout.columns}>
        <Select
          name="link-type"
          label="This ruling"
          options={LINK_TYPES.map((value) => [value, LINK_LABELS[value].toLowerCase()])}
          value={type}
          onChange={(event) => setType(event.target.value as typeof type)}
        />
        <RulingPicker
          ruleset={ruleset}
          label="Ruling to link"
          except={self}
          onPick={({ id, question, snippet }) => {
            setKnown({ ...known, [id]: question ?? snippet })
            onChange([...links.filter((link) => link.type !== type || link.ruling !== id), { type, ruling: id }])
          }}
        />
      </div>
    </FieldGroup>
  )
}
