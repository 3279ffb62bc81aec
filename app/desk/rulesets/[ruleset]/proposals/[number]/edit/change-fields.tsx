'use client'

import { type ReactNode, useState } from 'react'
import { RulingPicker } from '@/components/picker/ruling-picker'
import { Choice, FieldGroup, Select, TextField } from '@/components/ui/fields'
import type { Change, ChangeOf } from '@/lib/domain/council/change'
import { useEditorContext } from './context'
import { ErratumFields } from './erratum-fields'
import { WordingFields } from './wording-fields'

interface Props<Edited extends Change = Change> {
  change: Edited
  /** Takes a function of the latest state, which another editor may just have changed. */
  onChange(edit: (change: Change) => Change): void
}

export function ChangeFields({ change, onChange }: Props): ReactNode {
  const prefix = `changes.${change.key}`
  switch (change.kind) {
    case 'create':
    case 'amend':
      return (
        <WordingFields
          change={change.key}
          self={change.kind === 'amend' ? change.ruling : undefined}
          wording={change.wording}
          onChange={(fields) =>
            onChange((latest) =>
              'wording' in latest ? { ...latest, wording: { ...latest.wording, ...fields } } : latest,
            )
          }
        />
      )
    case 'erratum':
    case 'correct-erratum':
      return (
        <ErratumFields
          prefix={prefix}
          erratum={change.erratum}
          onChange={(fields) =>
            onChange((latest) =>
              'erratum' in latest ? { ...latest, erratum: { ...latest.erratum, ...fields } } : latest,
            )
          }
        />
      )
    case 'supersede':
      return <SupersedeFields change={change} onChange={onChange} />
    case 'obsolete':
      return (
        <TextField
          name={`${prefix}.reason`}
          label="Why is it obsolete?"
          hint="Readers see this in the banner on its page."
          value={change.reason}
          onChange={({ target: { value } }) => onChange(() => ({ ...change, reason: value }))}
        />
      )
    case 'reinstate':
      return <p>It becomes current again, and returns to the FAQ.</p>
    case 'reaffirm':
      return <p>Its text stays as it is. Its page shows the date of this review.</p>
    case 'reopen-adoption':
      return <p>An admin can again adopt imports without a vote, until the council’s next decision.</p>
  }
}

function SupersedeFields({ change, onChange }: Props<ChangeOf<'supersede'>>): ReactNode {
  const { ruleset, errata, headlines } = useEditorContext()
  const [known, setKnown] = useState({ ...headlines, ...Object.fromEntries(errata) })
  const { key, by, effect } = change
  const set = (fields: Partial<typeof change>): void => onChange(() => ({ ...change, ...fields }))
  const id = by && 'id' in by ? by.id : null

  return (
    <>
      <FieldGroup name={`changes.${key}.by`} label="Superseded by">
        {by && !id ? (
          <p>The new ruling or erratum in this proposal.</p>
        ) : (
          <>
            <p aria-live="polite">
              {id ? (
                <>
                  <strong>{id}</strong>: {known[id]}
                </>
              ) : (
                'Nothing is chosen yet.'
              )}
            </p>
            <RulingPicker
              ruleset={ruleset}
              label="Choose a ruling"
              except={change.ruling}
              onPick={(ruling) => {
                setKnown({ ...known, [ruling.id]: ruling.question ?? ruling.snippet })
                set({ by: { id: ruling.id } })
              }}
            />
            {errata.length > 0 && (
              <Select
                name="erratum"
                label="Or choose an erratum"
                options={[['', 'Choose…'], ...errata]}
                value={errata.some(([value]) => value === id) ? (id ?? '') : ''}
                onChange={({ target: { value } }) => set({ by: value ? { id: value } : null })}
              />
            )}
          </>
        )}
      </FieldGroup>
      <FieldGroup name={`changes.${key}.effect`} label="The successor">
        <Choice
          type="radio"
          name={`${key}-effect`}
          label="Reverses it"
          hint="The answer is different now."
          checked={effect === 'reverses'}
          onChange={() => set({ effect: 'reverses' })}
        />
        <Choice
          type="radio"
          name={`${key}-effect`}
          label="Confirms it"
          hint="The answer is the same, and now stands there."
          checked={effect === 'confirms'}
          onChange={() => set({ effect: 'confirms' })}
        />
      </FieldGroup>
    </>
  )
}
