import type { ReactNode } from 'react'
import { Select, TextField } from '@/components/ui/fields'
import { Columns } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { t } from '@/lib/domain/messages/message'
import { describePages } from '@/lib/domain/pages'
import { shorten } from '@/lib/domain/text'
import type { PrintingFields } from '@/lib/server/evidence/printing'
import type { Shelved } from '@/lib/server/library/read-library'
import { languageOptions } from '../options'

export function PrintingInputs({ printing }: { printing?: PrintingFields }): ReactNode {
  return (
    <Columns>
      <Select
        name="language"
        label={t('library.language')}
        options={languageOptions(printing?.language)}
        defaultValue={printing?.language}
      />
      <div className={layout.inline}>
        <TextField name="region" label={t('library.regionOptional')} defaultValue={printing?.region} />
        <TextField name="year" label={t('library.yearOptional')} inputMode="numeric" defaultValue={printing?.year} />
      </div>
    </Columns>
  )
}

export function nameOf({ publication, label }: Shelved): string {
  return label ? `${publication.name} (${label})` : publication.name
}

export function describeHolding({ pages }: Shelved): string {
  const numbers = pages.flatMap(({ page }) => page ?? [])
  const loose = pages.length - numbers.length
  const numbered = numbers.length > 0 ? shorten(describePages(numbers), 80) : ''
  return loose > 0
    ? t('library.textsNoPage', { hasPages: numbers.length > 0, pages: numbered, count: loose })
    : numbered
}

/** The page that an address names, by its number or its id. With neither, the first. */
export function pageIn({ pages }: Shelved, wanted = ''): Shelved['pages'][number] | undefined {
  return wanted.trim() ? pages.find(({ id, page }) => id === wanted || page === Number(wanted)) : pages[0]
}
