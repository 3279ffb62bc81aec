'use client'

import { type ReactNode, useId, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Select, TextField } from '@/components/ui/fields'
import layout from '@/components/ui/layout.module.css'
import { pathKey } from '@/lib/domain/imports/filing'
import { counted } from '@/lib/domain/text'
import type { Correcting } from './corrections'

/** Files all the entries under one heading in another section, or under another authority. */
export function Headings({
  sections,
  preview,
  corrections,
  onCorrect,
}: Correcting & { sections: string[] }): ReactNode {
  const [form, setForm] = useState({ key: null as string | null, section: '', authority: '' })
  const listId = useId()
  const made = corrections.headings ?? []
  const headings = new Map<string, { path: string[]; count: number }>()
  for (const { section } of preview.report.files.flatMap((file) => (file.kind === 'faq' ? file.entries : []))) {
    for (const path of section.length > 0 ? section.map((_, depth) => section.slice(0, depth + 1)) : [[]]) {
      headings.set(pathKey(path), { path, count: (headings.get(pathKey(path))?.count ?? 0) + 1 })
    }
  }
  const chosen = headings.get(form.key ?? '') ?? [...headings.values()][0]
  if (!chosen) return null
  const labelOf = (path: string[]): string => path.join(' › ') || 'No heading'

  function apply(from: string[]): void {
    const section = form.section
      .split(/[›>]/)
      .map((name) => name.trim())
      .filter(Boolean)
    const correction = {
      from,
      section: section.length > 0 ? section : undefined,
      authority: form.authority || undefined,
    }
    onCorrect({ headings: [...made.filter((other) => pathKey(other.from) !== pathKey(from)), correction] })
    setForm({ key: form.key, section: '', authority: '' })
  }

  return (
    <details>
      <summary>Change a heading’s section or authority</summary>
      <div className={layout.stack}>
        <div className={layout.columns}>
          <Select
            name="heading"
            label="The entries under"
            options={[...headings].map(([key, { path, count }]) => [
              key,
              `${labelOf(path)} (${counted(count, 'entry', 'entries')})`,
            ])}
            value={pathKey(chosen.path)}
            onChange={(event) => setForm({ ...form, key: event.target.value })}
          />
          <TextField
            name="heading-section"
            label="Go into the section"
            hint="Choose one, or type a new one: Core > Movement."
            list={listId}
            value={form.section}
            onChange={(event) => setForm({ ...form, section: event.target.value })}
          />
          <Select
            name="heading-authority"
            label="And belong to"
            options={[['', 'The same authority'], ...preview.authorities]}
            value={form.authority}
            onChange={(event) => setForm({ ...form, authority: event.target.value })}
          />
        </div>
        <datalist id={listId}>
          {sections.map((label) => (
            <option key={label} value={label} />
          ))}
        </datalist>
        <div className={layout.row}>
          <Button disabled={!form.section.trim() && !form.authority} onClick={() => apply(chosen.path)}>
            Apply to {counted(chosen.count, 'entry', 'entries')}
          </Button>
          <span className={layout.muted}>Rulings that are published already stay in their sections.</span>
        </div>
        {made.map((correction) => (
          <p key={pathKey(correction.from)} className={layout.spread}>
            {labelOf(correction.from)} →{' '}
            {[correction.section?.join(' › '), preview.authorities.find(([id]) => id === correction.authority)?.[1]]
              .filter(Boolean)
              .join(', ')}
            <Button
              look="quiet"
              aria-label={`Undo: ${labelOf(correction.from)}`}
              onClick={() => onCorrect({ headings: made.filter((other) => other !== correction) })}
            >
              Undo
            </Button>
          </p>
        ))}
      </div>
    </details>
  )
}
