'use client'

import { type ReactNode, useState } from 'react'
import { Select } from '@/components/ui/fields'
import { FORMATS, type GitSettings, LAYOUTS } from '@/lib/domain/destinations/settings'
import { t } from '@/lib/domain/messages/message'

/** A static site has its own layout, so that choice is hidden for it. */
export function FormatFields(saved: Partial<Pick<GitSettings, 'format' | 'layout'>>): ReactNode {
  const [format, setFormat] = useState<string>(saved.format ?? FORMATS[0])
  return (
    <>
      <Select
        name="settings.format"
        label={t('destination.format')}
        hint={
          (format === 'site' && t('destination.siteHint')) || (format === 'markdown' && t('destination.markdownHint'))
        }
        options={FORMATS.map((one) => [one, t(`destinationFormat.${one}`)])}
        value={format}
        onValue={setFormat}
      />
      {format !== 'site' && (
        <Select
          name="settings.layout"
          label={t('destination.layout')}
          options={LAYOUTS.map((one) => [one, t(`destinationLayout.${one}`)])}
          defaultValue={saved.layout}
        />
      )}
    </>
  )
}
