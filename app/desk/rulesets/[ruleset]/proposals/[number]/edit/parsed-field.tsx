'use client'

import { type ReactNode, useContext, useState } from 'react'
import { type Labelled, TextField } from '@/components/ui/fields'
import { Problems } from '@/components/ui/problems'
import { isPartialDate } from '@/lib/domain/input'
import type { Problem } from '@/lib/domain/refusal'

interface Props<Value> extends Labelled {
  initial: string
  /** Undefined if the text cannot be read. */
  parse(text: string): Value | undefined
  /** What to say then. */
  fault: string
  onChange(value: Value): void
}

/** Text that cannot be read stays here, out of the draft, so that the rest of the draft still saves. */
export function ParsedField<Value>({ initial, parse, fault, onChange, ...field }: Props<Value>): ReactNode {
  const [text, setText] = useState(initial)
  const [isLeft, setLeft] = useState(false)
  const problems = useContext(Problems)
  const isUnread = parse(text.trim()) === undefined

  function edit(typed: string): void {
    setText(typed)
    const value = parse(typed.trim())
    if (value !== undefined) onChange(value)
  }

  return (
    <Problems value={isUnread && isLeft ? [{ field: field.name, message: fault }] : problems}>
      <TextField
        {...field}
        value={text}
        data-unread={isUnread ? fault : undefined}
        onChange={(event) => edit(event.target.value)}
        onBlur={() => setLeft(true)}
      />
    </Problems>
  )
}

export function DateField({
  date,
  ...field
}: Labelled & { date: string | null; onChange(date: string | null): void }): ReactNode {
  return (
    <ParsedField
      {...field}
      initial={date ?? ''}
      parse={(text) => (text === '' ? null : isPartialDate(text) ? text : undefined)}
      fault="The date must be a real year, month or day, written like 2004, 2004-10 or 2004-10-31."
    />
  )
}

/** The fields on this page whose text is not in the draft. Submitting would silently leave it out. */
export function unreadFields(): Problem[] {
  return [...document.querySelectorAll<HTMLInputElement>('[data-unread]')].map(({ name, dataset }) => ({
    field: name,
    message: dataset.unread ?? '',
  }))
}
