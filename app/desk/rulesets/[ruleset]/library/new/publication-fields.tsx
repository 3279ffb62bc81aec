'use client'

import { type ReactNode, useState } from 'react'
import { Choice, FieldGroup, type Option, Select, TextField } from '@/components/ui/fields'
import { KIND_OPTIONS } from '../../options'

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
        label="Publication"
        options={[['', 'One that is not in the register yet'], ...publications]}
        value={chosen}
        onChange={(event) => setChosen(event.target.value)}
      />
      {!chosen && (
        <>
          <TextField
            name="publication"
            label="Its name"
            hint="Readers see the name in the list of sources, but never the text."
          />
          <FieldGroup name="about" label="It is about">
            <Choice type="radio" name="about" label={title} checked={!isOther} onChange={() => setOther(false)} />
            <Choice
              type="radio"
              name="about"
              label="Another game or edition"
              hint="Citing it then gives a warning."
              checked={isOther}
              onChange={() => setOther(true)}
            />
          </FieldGroup>
          {isOther && <TextField name="game" label="Which game and edition?" />}
          <Select name="kind" label="Kind" options={KIND_OPTIONS} />
          <Choice name="official" label="It is official: the game’s publisher issued it" />
        </>
      )}
    </>
  )
}
