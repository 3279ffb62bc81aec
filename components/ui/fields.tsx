'use client'

import { type ComponentProps, type ReactNode, useId } from 'react'
import styles from './fields.module.css'
import { Muted } from './layout'
import layout from './layout.module.css'
import { useProblem } from './problems'

export interface Labelled {
  /** Also the field that a refusal names. */
  name: string
  label: string
  hint?: ReactNode
}

interface Control {
  id: string
  name: string
  'aria-invalid': boolean
  'aria-describedby': string
}

function Field({ name, label, hint, children }: Labelled & { children(control: Control): ReactNode }): ReactNode {
  const id = useId()
  const problem = useProblem(name)
  return (
    <div className={styles.field} data-field={name}>
      <label htmlFor={id} className={styles.name}>
        {label}
      </label>
      {children({ id, name, 'aria-invalid': Boolean(problem), 'aria-describedby': `${id}-about` })}
      <About id={`${id}-about`} hint={hint} problem={problem} />
    </div>
  )
}

function About({ id, hint, problem }: { id: string; hint: ReactNode; problem: string | undefined }): ReactNode {
  return (
    <div id={id}>
      {problem && <p className={styles.error}>{problem}</p>}
      {hint && <Muted>{hint}</Muted>}
    </div>
  )
}

export function TextField({ name, label, hint, ...input }: Labelled & ComponentProps<'input'>): ReactNode {
  return <Field {...{ name, label, hint }}>{(control) => <input {...control} {...input} />}</Field>
}

export function TextArea({ name, label, hint, ...area }: Labelled & ComponentProps<'textarea'>): ReactNode {
  return <Field {...{ name, label, hint }}>{(control) => <textarea rows={3} {...control} {...area} />}</Field>
}

export type Option = readonly [value: string, label: string]

export function Select({
  name,
  label,
  hint,
  options,
  ...select
}: Labelled & ComponentProps<'select'> & { options: readonly Option[] }): ReactNode {
  return (
    <Field {...{ name, label, hint }}>
      {(control) => (
        <select {...control} {...select}>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  )
}

/** Several controls under one label. */
export function FieldGroup({ name, label, hint, children }: Labelled & { children: ReactNode }): ReactNode {
  const id = useId()
  return (
    <fieldset data-field={name} aria-describedby={id}>
      <legend>{label}</legend>
      <div className={styles.field}>
        {children}
        <About id={id} hint={hint} problem={useProblem(name)} />
      </div>
    </fieldset>
  )
}

/** A checkbox, or with `type` a radio button. */
export function Choice({ label, hint, ...input }: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <label className={styles.choice} data-field={input.name}>
      <input type="checkbox" {...input} />
      <span>
        {label}
        {hint && <small className={layout.muted}>{hint}</small>}
      </span>
    </label>
  )
}
