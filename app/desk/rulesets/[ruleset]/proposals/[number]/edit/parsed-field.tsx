'use client'

import { type ReactNode, useContext, useState } from 'react'
import { type Labelled, TextField } from '@/components/ui/fields'
import { Problems } from '@/components/ui/problems'
import { typedDate } from '@/lib/domain/dates/read-date'
import { t } from '@/lib/domain/messages/message'
import type { Problem } from '@/lib/domain/refusal'

interface Props<Value> extends Labelled {
  /** What the draft has, written out. */
  value: string
  /** Undefined if the text cannot be read. */
  parse(text: string): Value | undefined
  /** The message for text that cannot be read. */
  fault: string
  onChange(value: Value): void
}

/** A text field whose value is parsed. Text that cannot be read stays out of the draft, so the rest still saves. */
export function ParsedField<Value>({ value, parse, fault, onChange, ...field }: Props<Value>): ReactNode {
  const [text, setText] = useState(value)
  const [isLeft, setLeft] = useState(false)
  const [known, setKnown] = useState(value)
  if (value !== known) {
    // Another editor changed it, unless it is what is typed here.
    setKnown(value)
    if (String(parse(text.trim()) ?? '') !== String(parse(value) ?? '')) setText(value)
  }
  const problems = useContext(Problems)
  const isUnread = parse(text.trim()) === undefined

  function edit(typed: string): void {
    setText(typed)
    const parsed = parse(typed.trim())
    if (parsed !== undefined) onChange(parsed)
  }

  return (
    <Problems value={isUnread && isLeft ? [{ field: field.name, message: fault }] : problems}>
      <TextField
        {...field}
        value={text}
        data-unread={isUnread ? fault : undefined}
        onValue={edit}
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
      value={date ?? ''}
      parse={(text) => (text === '' ? null : typedDate(text))}
      fault={t('editor.dateMustReal')}
    />
  )
}

/** The fields on this page whose text is not in the draft. Submitting would silently leave it out. */
export function unreadFields(): Problem<string>[] {
  return [...document.querySelectorAll<HTMLInputElement>('[data-unread]')].map(({ name, dataset }) => ({
    field: name,
    message: dataset.unread ?? '',
  }))
}
