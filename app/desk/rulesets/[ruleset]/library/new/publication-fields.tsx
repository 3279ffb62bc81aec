'use client'

import { type ReactNode, useState } from 'react'
import { Choice, FieldGroup, type Option, Select, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { t } from '@/lib/domain/messages/message'
import { kindOptions } from '../../options'

interface Props {
  title: string
  publications: Option[]
  initial: string
}

/** A publication of the register, or what is needed to add one. */
export function PublicationFields({ title, publications, initial }: Props): ReactNode {
  const [chosen, setChosen] = useState(initial)
  const [isOther, setOther] = useState(false)
  return (
    <>
      <Select
        name={chosen ? 'publication' : 'known'}
        label={t('library.publication')}
        options={[['', t('library.oneNotRegister')], ...publications]}
        value={chosen}
        onValue={setChosen}
      />
      {!chosen && (
        <>
          <TextField name="publication" {...labelAndHint('library.itsName')} />
          <FieldGroup name="about" label={t('library.itIsAbout')}>
            <Choice type="radio" name="about" label={title} checked={!isOther} onChange={() => setOther(false)} />
            <Choice
              type="radio"
              name="about"
              {...labelAndHint('library.anotherGameEdition')}
              checked={isOther}
              onChange={() => setOther(true)}
            />
          </FieldGroup>
          {isOther && <TextField name="game" label={t('library.whichGameEdition')} />}
          <Select name="kind" label={t('library.kind')} options={kindOptions()} />
          <Choice name="official" label={t('library.officialGamesPublisher')} />
        </>
      )}
    </>
  )
}
