'use client'

import { type ReactNode, useRef } from 'react'
import { deskPaths } from '@/components/paths'
import { FieldGroup, type Option, Select, TextArea, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import styles from './import.module.css'

export interface Input {
  files: File[]
  pasted: string
  authority: string
  date: string
}

export const NO_INPUT: Input = { files: [], pasted: '', authority: '', date: '' }

export function filesOf({ files, pasted }: Input): File[] {
  return [...files, ...(pasted.trim() ? [new File([pasted], 'pasted text')] : [])]
}

interface Props {
  ruleset: string
  input: Input
  authorities: Option[]
  onEdit(change: Partial<Input>): void
}

export function InputFields({ ruleset, input, authorities, onEdit }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null)
  return (
    <>
      <FieldGroup
        name="files"
        label="Files"
        hint="Text, Markdown, HTML, Word, PDF, CSV, Excel, JSON, YAML, .gst or .cat, up to 30 MB together."
      >
        <label
          className={styles.drop}
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            event.preventDefault()
            if (picker.current) picker.current.files = event.dataTransfer.files
            onEdit({ files: [...event.dataTransfer.files] })
          }}
        >
          Drop files here, or choose them.
          <input
            ref={picker}
            type="file"
            multiple
            onChange={(event) => onEdit({ files: [...(event.target.files ?? [])] })}
          />
        </label>
      </FieldGroup>
      <TextArea
        name="pasted"
        label="Or paste the text"
        rows={6}
        placeholder={'TURNS\n\nQ: Can a player pass?\nRuling: No. They must act if they can.\nSource: Rulebook page 12'}
        value={input.pasted}
        onChange={(event) => onEdit({ pasted: event.target.value })}
      />
      <div className={layout.columns}>
        <Select
          name="authority"
          label="Whose rulings are they?"
          hint={
            <>
              Where a file names no authority, they are the council’s own. To credit someone else, first{' '}
              <a href={`${deskPaths.register(ruleset, 'authorities')}/new`}>add an authority</a>.
            </>
          }
          options={[['', 'As the files say'], ...authorities]}
          value={input.authority}
          onChange={(event) => onEdit({ authority: event.target.value })}
        />
        <TextField
          name="date"
          label="When were they decided? (optional)"
          hint="For rulings or errata that give no date. A year will do."
          value={input.date}
          onChange={(event) => onEdit({ date: event.target.value })}
        />
      </div>
    </>
  )
}
