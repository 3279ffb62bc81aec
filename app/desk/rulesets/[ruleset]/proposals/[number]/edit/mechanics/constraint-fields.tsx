'use client'

import type { ReactNode } from 'react'
import { deskPaths } from '@/components/paths'
import { Choice, type Option, Select } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Columns, NewTabLink } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import {
  type Constraint,
  describeConstraint,
  MAX_CONSTRAINTS,
  termsIn,
  withType,
} from '@/lib/domain/mechanics/constraint'
import { labels, t } from '@/lib/domain/messages/message'
import { findItem, findItems } from '@/lib/domain/register/lookup'
import { listed } from '@/lib/domain/text'
import { itemOptions } from '../../../../options'
import { useEditorContext } from '../context'
import { ParsedField } from '../parsed-field'
import { TermsField } from '../register-fields'
import { PartList } from './part-list'

const TYPES = labels('listCheck.', ['at-most', 'forbids', 'requires', 'includes'])

interface Props {
  name: string
  constraints: Constraint[]
  onChange(constraints: Constraint[]): void
}

export function ConstraintFields({ name, constraints, onChange }: Props): ReactNode {
  return (
    <PartList
      name={name}
      kind="check"
      parts={constraints}
      max={MAX_CONSTRAINTS}
      onAdd={() => onChange([...constraints, withType('at-most')])}
      onRemove={(index) => onChange(constraints.toSpliced(index, 1))}
    >
      {(constraint, index) => (
        <Fields
          name={`${name}.${index}`}
          constraint={constraint}
          onChange={(edited) => onChange(constraints.with(index, edited))}
        />
      )}
    </PartList>
  )
}

interface FieldsProps {
  name: string
  constraint: Constraint
  onChange(edited: Constraint): void
}

function Fields({ name, constraint, onChange }: FieldsProps): ReactNode {
  const { ruleset, register, bound, armies } = useEditorContext()
  const set = (fields: object): void => onChange({ ...constraint, ...fields })
  const army = findItem(register.terms, constraint.army ?? '')?.id ?? ''
  const armyOptions = itemOptions(register.terms).filter(
    ([id]) => armies.length === 0 || armies.includes(id) || id === army,
  )
  const unbound = findItems(register.terms, termsIn(constraint)).filter(({ id }) => !bound.includes(id))
  const scopes: Option[] = [
    ['model', constraint.type === 'at-most' ? t('mechanics.onOneModel') : t('mechanics.sameModelUnit')],
    ['army', t('mechanics.wholeArmy')],
  ]
  return (
    <>
      <Select
        name={`${name}.type`}
        label={t('mechanics.kind')}
        options={Object.entries(TYPES)}
        value={constraint.type}
        onValue={(value) => onChange(withType(value as Constraint['type'], constraint))}
      />
      {constraint.type === 'at-most' && (
        <ParsedField
          name={`${name}.max`}
          label={t('mechanics.atMost')}
          value={String(constraint.max)}
          parse={(text) => (/^\d{1,3}$/.test(text) ? Number(text) : undefined)}
          fault={t('mechanics.limitMustWhole')}
          onChange={(max) => set({ max })}
        />
      )}
      <TermsField
        name={`${name}.terms`}
        label={t('mechanics.termsLabel', { type: constraint.type })}
        chosen={constraint.terms}
        onChange={(terms) => set({ terms })}
      />
      {constraint.type === 'at-most' && (
        <Choice
          name={`${name}.each`}
          {...labelAndHint('mechanics.countEachDifferent')}
          checked={constraint.each}
          onChange={({ target }) => set({ each: target.checked })}
        />
      )}
      {'others' in constraint && (
        <TermsField
          name={`${name}.others`}
          label={t('mechanics.othersLabel', { type: constraint.type })}
          chosen={constraint.others}
          onChange={(others) => set({ others })}
        />
      )}
      <TermsField
        name={`${name}.except`}
        label={constraint.type === 'includes' ? t('mechanics.unlessArmy') : t('mechanics.exceptLabel')}
        chosen={constraint.except}
        onChange={(except) => set({ except })}
      />
      <Columns>
        {'scope' in constraint && (
          <Select
            name={`${name}.scope`}
            label={t('mechanics.where')}
            options={scopes}
            value={constraint.scope}
            onValue={(value) => set({ scope: value })}
          />
        )}
        <Select
          name={`${name}.army`}
          label={t('mechanics.armyLabel')}
          options={[['', t('mechanics.everyArmy')], ...armyOptions]}
          value={army}
          onValue={(value) => set({ army: value || null })}
        />
      </Columns>
      <Notice tone={unbound.length > 0 ? 'warn' : 'info'}>
        <p>{describeConstraint(register, constraint)}</p>
        <p className={layout.row}>
          {findItems(register.terms, termsIn(constraint)).map((term) => (
            <NewTabLink key={term.id} href={deskPaths.binding(ruleset, term.id)}>
              {t('mechanics.whatCountsAs', { name: term.name })}
            </NewTabLink>
          ))}
        </p>
        {unbound.length > 0 && (
          <p>{t('mechanics.nothingCataloguesBound', { list: listed(unbound.map((term) => term.name)) })}</p>
        )}
      </Notice>
    </>
  )
}
