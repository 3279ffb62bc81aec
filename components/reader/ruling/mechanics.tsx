import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { calculate, fieldName } from '@/lib/domain/mechanics/calculate'
import { type Constraint, describeConstraint } from '@/lib/domain/mechanics/constraint'
import type { DecisionLogic, Example } from '@/lib/domain/mechanics/decision'
import { choicesOf, showValue, valueIn } from '@/lib/domain/mechanics/values'
import { t } from '@/lib/domain/messages/message'
import { pathsIn, type Query, scriptPath } from '../../paths'
import { Button } from '../../ui/button'
import { Select, TextField } from '../../ui/fields'
import { Disclosure, Muted, RowList } from '../../ui/layout'
import layout from '../../ui/layout.module.css'
import styles from './mechanics.module.css'

export function ListChecks({ view, constraints }: { view: View; constraints: Constraint[] }): ReactNode {
  return (
    <>
      {[...new Set(constraints.map((check) => describeConstraint(view.register, check)))].map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {!view.copy && (!view.past || view.past.pack) && (
        <a href={pathsIn(view).briefing(view.slug)} data-screen>
          {t('reader.checkYourArmy')}
        </a>
      )}
    </>
  )
}

interface Props {
  view: View
  decision: DecisionLogic
  query: Query
}

/** A form that works out a ruling's outputs. With no script, it reloads this page with its fields in the query. */
export function Calculator({ view, decision, query }: Props): ReactNode {
  const { typed, results, fault } = calculate(decision, query)
  const pairs = (parts: { name: string; label: string }[], values: Example['inputs']): string =>
    parts
      .flatMap(({ name, label }) =>
        Object.hasOwn(values, name) ? `${label || name}: ${showValue(valueIn(values, name))}` : [],
      )
      .join(' · ')
  return (
    <>
      <form id="calculator" action="#calculator" className={layout.card} data-decision={JSON.stringify(decision)}>
        {Object.entries(view.past?.query ?? {}).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <div className={styles.fields}>
          {decision.inputs.map((input, index) => {
            const field = { name: fieldName(input), label: input.label || input.name, defaultValue: typed[index] }
            return choicesOf(input).length > 0 ? (
              <Select key={input.name} {...field} options={choicesOf(input)} />
            ) : (
              <TextField key={input.name} {...field} inputMode="decimal" autoComplete="off" />
            )
          })}
        </div>
        <Button type="submit">{t('reader.workItOut')}</Button>
        <p role="status" className={styles.fault} data-fault>
          {fault}
        </p>
        <dl className={styles.results}>
          {decision.outputs.map(({ name, label }, index) => (
            <div key={name}>
              <dt>{label || name}</dt>
              <dd>
                <output aria-label={label || name}>{results[index]}</output>
              </dd>
            </div>
          ))}
        </dl>
      </form>
      <Disclosure summary={t('reader.examplesHowWorked')}>
        <RowList>
          {decision.examples.map(({ label, inputs, expected }) => (
            <li key={JSON.stringify([label, inputs, expected])}>
              {label && <strong>{label}</strong>}
              <Muted>{pairs(decision.inputs, inputs)}</Muted>
              <p>{pairs(decision.outputs, expected)}</p>
            </li>
          ))}
          {decision.outputs.map(({ name, expression }) => (
            <li key={name}>
              <code className={styles.expression}>
                {name} = {expression}
              </code>
            </li>
          ))}
        </RowList>
      </Disclosure>
      <script src={scriptPath('calculator')} defer />
    </>
  )
}
