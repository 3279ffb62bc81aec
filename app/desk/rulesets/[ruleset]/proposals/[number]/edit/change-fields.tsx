'use client'

import { type ReactNode, useState } from 'react'
import { deskPaths } from '@/components/paths'
import { RulingPicker } from '@/components/picker/ruling-picker'
import { Choice, FieldGroup, Select, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { TapLink } from '@/components/ui/layout'
import type { Change, ChangeOf } from '@/lib/domain/council/change'
import { t } from '@/lib/domain/messages/message'
import { headline } from '@/lib/domain/rulings/content'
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
          {...labelAndHint('editor.whyObsolete')}
          value={change.reason}
          onValue={(value) => onChange(() => ({ ...change, reason: value }))}
        />
      )
    case 'reinstate':
      return <p>{t('editor.becomesCurrentAgain')}</p>
    case 'reaffirm':
      return <p>{t('editor.textStaysPage')}</p>
    case 'translate':
      return <TranslationLink change={change} />
    case 'register':
      return <p>{t('council.heldItems')}</p>
    case 'reopen-adoption':
      return <p>{t('editor.adminCanAgain')}</p>
  }
}

/** A translation is edited beside its original, on a page of its own. */
function TranslationLink({ change: { id, language, words } }: { change: ChangeOf<'translate'> }): ReactNode {
  const { ruleset } = useEditorContext()
  return (
    <>
      {words && <p lang={language}>{headline(words)}</p>}
      <TapLink href={deskPaths.translation(ruleset, language, id)}>{t('translation.editBeside')}</TapLink>
    </>
  )
}

function SupersedeFields({ change, onChange }: Props<ChangeOf<'supersede'>>): ReactNode {
  const { ruleset, errata, headlines } = useEditorContext()
  const [known, setKnown] = useState({ ...headlines, ...Object.fromEntries(errata) })
  const { key, by, effect } = change
  const set = (fields: Partial<typeof change>): void => onChange(() => ({ ...change, ...fields }))
  const id = by && 'id' in by ? by.id : null

  return (
    <>
      <FieldGroup name={`changes.${key}.by`} label={t('editor.supersededBy')}>
        {by && !id ? (
          <p>{t('editor.newRulingErratum')}</p>
        ) : (
          <>
            <p aria-live="polite">
              {id ? (
                <>
                  <strong>{id}</strong>: {known[id]}
                </>
              ) : (
                t('editor.nothingChosenYet')
              )}
            </p>
            <RulingPicker
              ruleset={ruleset}
              label={t('editor.chooseARuling')}
              except={change.ruling}
              onPick={(ruling) => {
                setKnown({ ...known, [ruling.id]: ruling.question ?? ruling.snippet })
                set({ by: { id: ruling.id } })
              }}
            />
            {errata.length > 0 && (
              <Select
                name="erratum"
                label={t('editor.chooseErratum')}
                options={[['', t('editor.choose')], ...errata]}
                value={errata.some(([value]) => value === id) ? (id ?? '') : ''}
                onValue={(value) => set({ by: value ? { id: value } : null })}
              />
            )}
          </>
        )}
      </FieldGroup>
      <FieldGroup name={`changes.${key}.effect`} label={t('editor.theSuccessor')}>
        <Choice
          type="radio"
          name={`${key}-effect`}
          {...labelAndHint('editor.reversesIt')}
          checked={effect === 'reverses'}
          onChange={() => set({ effect: 'reverses' })}
        />
        <Choice
          type="radio"
          name={`${key}-effect`}
          {...labelAndHint('editor.confirmsIt')}
          checked={effect === 'confirms'}
          onChange={() => set({ effect: 'confirms' })}
        />
      </FieldGroup>
    </>
  )
}
