'use client'

import { X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { RulingPicker } from '@/components/picker/ruling-picker'
import { Button } from '@/components/ui/button'
import { FieldGroup, Select } from '@/components/ui/fields'
import { Columns } from '@/components/ui/layout'
import { t } from '@/lib/domain/messages/message'
import { LINK_TYPES, type Wording } from '@/lib/domain/rulings/content'
import { LINK_LABELS } from '@/lib/domain/rulings/labels'
import { shorten } from '@/lib/domain/text'
import { useEditorContext } from './context'
import styles from './editor.module.css'

export function Chip({ text, onRemove }: { text: string; onRemove(): void }): ReactNode {
  return (
    <p className={styles.chip}>
      {text}
      <Button look="quiet" aria-label={t('editor.removeItem', { text })} onClick={onRemove}>
        <X size={16} aria-hidden /> {t('editor.remove')}
      </Button>
    </p>
  )
}

type Links = Wording['links']

interface Props {
  name: string
  self?: string
  links: Links
  onChange(links: Links): void
}

export function LinksField({ name, self, links, onChange }: Props): ReactNode {
  const { ruleset, headlines } = useEditorContext()
  const [type, setType] = useState<Links[number]['type']>('relies-on')
  const [known, setKnown] = useState(headlines)

  return (
    <FieldGroup name={name} label={t('editor.linksOtherRulings')}>
      {links.map((link) => (
        <Chip
          key={link.type + link.ruling}
          text={`${LINK_LABELS[link.type]} ${link.ruling}: ${shorten(known[link.ruling] ?? '', 90)}`}
          onRemove={() => onChange(links.filter((other) => other !== link))}
        />
      ))}
      <Columns>
        <Select
          name="link-type"
          label={t('editor.thisRuling')}
          options={LINK_TYPES.map((value) => [value, t(`linkInSentence.${value}`)])}
          value={type}
          onValue={(value) => setType(value as typeof type)}
        />
        <RulingPicker
          ruleset={ruleset}
          label={t('editor.rulingToLink')}
          except={self}
          onPick={({ id, question, snippet }) => {
            setKnown({ ...known, [id]: question ?? snippet })
            onChange([...links.filter((link) => link.type !== type || link.ruling !== id), { type, ruling: id }])
          }}
        />
      </Columns>
    </FieldGroup>
  )
}
