'use client'

import { type ReactNode, useId, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Select, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Cluster, Columns, Disclosure, Stack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { pathKey } from '@/lib/domain/imports/filing'
import { t } from '@/lib/domain/messages/message'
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
  const labelOf = (path: string[]): string => path.join(' › ') || t('import.noHeading')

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
    <Disclosure summary={t('import.changeHeadingsSection')}>
      <Stack>
        <Columns>
          <Select
            name="heading"
            label={t('import.theEntriesUnder')}
            options={[...headings].map(([key, { path, count }]) => [
              key,
              `${labelOf(path)} (${t('count.entries', { count })})`,
            ])}
            value={pathKey(chosen.path)}
            onValue={(value) => setForm({ ...form, key: value })}
          />
          <TextField
            name="heading-section"
            {...labelAndHint('import.goIntoSection')}
            list={listId}
            value={form.section}
            onValue={(value) => setForm({ ...form, section: value })}
          />
          <Select
            name="heading-authority"
            label={t('import.andBelongTo')}
            options={[['', t('import.theSameAuthority')], ...preview.authorities]}
            value={form.authority}
            onValue={(value) => setForm({ ...form, authority: value })}
          />
        </Columns>
        <datalist id={listId}>
          {sections.map((label) => (
            <option key={label} value={label} />
          ))}
        </datalist>
        <Cluster>
          <Button disabled={!form.section.trim() && !form.authority} onClick={() => apply(chosen.path)}>
            {t('import.applyToEntries', { count: chosen.count })}
          </Button>
          <span className={layout.muted}>{t('import.rulingsPublishedAlready')}</span>
        </Cluster>
        {made.map((correction) => (
          <p key={pathKey(correction.from)} className={layout.spread}>
            {labelOf(correction.from)} →{' '}
            {[correction.section?.join(' › '), preview.authorities.find(([id]) => id === correction.authority)?.[1]]
              .filter(Boolean)
              .join(', ')}
            <Button
              look="quiet"
              aria-label={t('import.undoItem', { label: labelOf(correction.from) })}
              onClick={() => onCorrect({ headings: made.filter((other) => other !== correction) })}
            >
              {t('import.undo')}
            </Button>
          </p>
        ))}
      </Stack>
    </Disclosure>
  )
}
