'use client'

import { ArrowUp, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Button, StackedButton } from '@/components/ui/button'
import { Choice, FieldGroup, type Option, Select, TextArea, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import layout from '@/components/ui/layout.module.css'
import { t } from '@/lib/domain/messages/message'
import type { FormAction } from '@/lib/web/forms/action'
import { textOf } from '@/lib/web/forms/form-data'
import { savePackAction } from '../actions'
import { type DraftRule, HouseRuleFields } from './house-rule-fields'

interface Props {
  at: { ruleset: string; number?: number; seen?: number }
  name: string
  description: string
  release: string
  releases: Option[]
  authorities: { id: string; name: string; applies: boolean }[]
  houseRules: DraftRule[]
}

export function PackForm({ at, releases, ...initial }: Props): ReactNode {
  const [release, setRelease] = useState(initial.release)
  const [authorities, setAuthorities] = useState(initial.authorities)
  const [rules, setRules] = useState(initial.houseRules)
  const raise = (index: number): void =>
    setAuthorities(authorities.toSpliced(index - 1, 2, ...authorities.slice(index - 1, index + 1).reverse()))
  const save: FormAction = (form) =>
    savePackAction(
      {
        ...at,
        name: textOf(form, 'name'),
        description: textOf(form, 'description'),
        release,
        authorities: authorities.flatMap(({ id, applies }) => (applies ? id : [])),
        houseRules: rules.map(({ key: _key, subject: _subject, ...rule }) => rule),
      },
      form,
    )

  return (
    <Form action={save} warnsOnLeave>
      <TextField name="name" label={t('events.theEventsName')} defaultValue={initial.name} />
      <TextArea
        name="description"
        {...labelAndHint('events.descriptionOptional')}
        rows={2}
        defaultValue={initial.description}
      />
      <Select
        name="release"
        {...labelAndHint('events.releaseField')}
        options={releases}
        value={release}
        onValue={setRelease}
      />
      <FieldGroup name="authorities" {...labelAndHint('events.authoritiesThatApply')}>
        {authorities.map((authority, index) => (
          <div key={authority.id} className={layout.spread}>
            <Choice
              name={`applies-${authority.id}`}
              label={authority.name}
              checked={authority.applies}
              onChange={({ target }) =>
                setAuthorities(authorities.with(index, { ...authority, applies: target.checked }))
              }
            />
            {index > 0 && (
              <Button
                look="quiet"
                aria-label={t('events.moveUp', { name: authority.name })}
                onClick={() => raise(index)}
              >
                <ArrowUp size={16} aria-hidden /> {t('events.up')}
              </Button>
            )}
          </div>
        ))}
      </FieldGroup>
      <h2>{t('events.houseRules')}</h2>
      {rules.map((rule, index) => (
        <HouseRuleFields
          key={rule.key}
          {...{ ruleset: at.ruleset, release, index, rule }}
          onChange={(fields) => setRules(rules.with(index, { ...rule, ...fields }))}
          onRemove={() => setRules(rules.toSpliced(index, 1))}
        />
      ))}
      <StackedButton
        onClick={() =>
          setRules([
            ...rules,
            { key: -Date.now(), subject: '', overrides: null, question: '', verdict: null, text: '' },
          ])
        }
      >
        <Plus size={18} aria-hidden /> {t('events.addHouseRule')}
      </StackedButton>
      <Submit>{t('events.saveAndPublish')}</Submit>
    </Form>
  )
}
