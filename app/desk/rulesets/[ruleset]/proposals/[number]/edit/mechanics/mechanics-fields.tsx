'use client'

import { type ReactNode, useState } from 'react'
import { Muted } from '@/components/ui/layout'
import { isBlank, NO_DECISION } from '@/lib/domain/mechanics/decision'
import { t } from '@/lib/domain/messages/message'
import type { Wording } from '@/lib/domain/rulings/content'
import { useEditorContext } from '../context'
import { Fold } from '../fold'
import { ConstraintFields } from './constraint-fields'
import { DecisionFields } from './decision-fields'

interface Props {
  prefix: string
  wording: Wording
  onChange(fields: Partial<Wording>): void
}

/** The parts of a ruling that programs act on. */
export function MechanicsFields({
  prefix,
  wording: { constraints = [], decision = NO_DECISION },
  onChange,
}: Props): ReactNode {
  const { features } = useEditorContext()
  // A ruling that has one shows it whatever the settings say, and keeps the field when it is emptied.
  const [hasListChecks] = useState(features.listChecks || constraints.length > 0)
  const [hasExamples] = useState(features.workedExamples || !isBlank(decision))
  return (
    <>
      {(hasListChecks || constraints.length > 0) && (
        <Fold names={[`${prefix}.constraints`]} title={t('mechanics.listChecks')} isUsed={constraints.length > 0}>
          <Muted>{t('mechanics.whatRulingAllows')}</Muted>
          <ConstraintFields
            name={`${prefix}.constraints`}
            constraints={constraints}
            onChange={(all) => onChange({ constraints: all })}
          />
        </Fold>
      )}
      {(hasExamples || !isBlank(decision)) && (
        <Fold names={[`${prefix}.decision`]} title={t('mechanics.workedExamples')} isUsed={!isBlank(decision)}>
          <Muted>{t('mechanics.readersGetCalculator')}</Muted>
          <DecisionFields
            name={`${prefix}.decision`}
            decision={decision}
            onChange={(edited) => onChange({ decision: edited })}
          />
        </Fold>
      )}
    </>
  )
}
