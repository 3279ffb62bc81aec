'use client'

import { type ReactNode, useRef } from 'react'
import { deskPaths } from '@/components/paths'
import { FieldGroup, type Option, Select, TextArea, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Columns } from '@/components/ui/layout'
import { linkTo, rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import styles from './import.module.css'

export interface Input {
  files: File[]
  pasted: string
  /** Empty where the files are to show it. */
  kind: string
  authority: string
  date: string
}

export const NO_INPUT: Input = { files: [], pasted: '', kind: '', authority: '', date: '' }

export function filesOf({ files, pasted }: Input): File[] {
  return [...files, ...(pasted.trim() ? [new File([pasted], t('import.pastedText'))] : [])]
}

const KINDS = ['faq', 'errata', 'terms', 'rules'] as const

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
      <FieldGroup name="files" {...labelAndHint('import.files')}>
        <label
          className={styles.drop}
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            event.preventDefault()
            if (picker.current) picker.current.files = event.dataTransfer.files
            onEdit({ files: [...event.dataTransfer.files] })
          }}
        >
          {t('import.dropFilesHere')}
          <input
            ref={picker}
            type="file"
            multiple
            autoComplete="off"
            onChange={(event) => onEdit({ files: [...(event.target.files ?? [])] })}
          />
        </label>
      </FieldGroup>
      <TextArea
        name="pasted"
        label={t('import.pasteText')}
        rows={6}
        placeholder={t('import.turnsQCan')}
        value={input.pasted}
        onValue={(value) => onEdit({ pasted: value })}
      />
      <Columns>
        <Select
          name="kind"
          label={t('import.whatTheyHold')}
          options={[['', t('import.findOut')], ...KINDS.map((kind) => [kind, t(`importKind.${kind}`)] as const)]}
          value={input.kind}
          onValue={(value) => onEdit({ kind: value })}
        />
        <Select
          name="authority"
          label={t('import.whoseRulingsThey')}
          hint={rich('import.whereFileNames', { link: linkTo(deskPaths.registerItem(ruleset, 'authorities', 'new')) })}
          options={[['', t('import.filesSay')], ...authorities]}
          value={input.authority}
          onValue={(value) => onEdit({ authority: value })}
        />
        {/* Uncontrolled, since Chrome does not restore a controlled input after Back. */}
        <TextField name="date" {...labelAndHint('import.whenWereThey')} onValue={(value) => onEdit({ date: value })} />
      </Columns>
    </>
  )
}
