'use client'

import { type ComponentProps, type ReactNode, useId } from 'react'
import styles from './fields.module.css'
import { Muted } from './layout'
import layout from './layout.module.css'
import { useProblem } from './problems'
import { useEarlyValue } from './use-early-value'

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
  onChange?(event: { target: { value: string } }): void
}

function Field({
  name,
  label,
  hint,
  onValue,
  children,
}: Valued & { children(control: Control): ReactNode }): ReactNode {
  const id = useId()
  const problem = useProblem(name)
  useEarlyValue(id, onValue)
  const onChange: Control['onChange'] = onValue && (({ target }) => onValue(target.value))
  return (
    <div className={styles.field} data-field={name}>
      <label htmlFor={id} className={styles.name}>
        {label}
      </label>
      {children({ id, name, onChange, 'aria-invalid': Boolean(problem), 'aria-describedby': `${id}-about` })}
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

/** For a controlled field: `onValue` gets the new text after each edit. */
interface Valued extends Labelled {
  onValue?(value: string): void
}

export function TextField({ name, label, hint, onValue, ...input }: Valued & ComponentProps<'input'>): ReactNode {
  return <Field {...{ name, label, hint, onValue }}>{(control) => <input {...control} {...input} />}</Field>
}

export function TextArea({ name, label, hint, onValue, ...area }: Valued & ComponentProps<'textarea'>): ReactNode {
  return <Field {...{ name, label, hint, onValue }}>{(control) => <textarea rows={3} {...control} {...area} />}</Field>
}

export type Option = readonly [value: string, label: string]

export function Select({
  name,
  label,
  hint,
  onValue,
  options,
  ...select
}: Valued & ComponentProps<'select'> & { options: readonly Option[] }): ReactNode {
  return (
    <Field {...{ name, label, hint, onValue }}>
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

/** By default it is the address that a member signs in with. */
export function EmailField(props: Omit<ComponentProps<typeof TextField>, 'name'>): ReactNode {
  return <TextField name="email" type="email" autoComplete="username" {...props} />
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
      {/* After Back, the browser must not bring back a tick that `onChange` is never told of. */}
      <input type="checkbox" autoComplete={input.onChange && 'off'} {...input} />
      <span>
        {label}
        {hint && <small className={layout.muted}>{hint}</small>}
      </span>
    </label>
  )
}
