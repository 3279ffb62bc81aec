import type { ReactNode } from 'react'
import { type Option, Select } from '@/components/ui/fields'
import { t } from '@/lib/domain/messages/message'

/** The encodings that old FAQs and spreadsheets are most often in. The command line takes any other. */
const ENCODINGS =
  'UTF-8 UTF-16 Windows-1252 ISO-8859-15 MacRoman CP850 CP437 Windows-1250 Windows-1251 Shift_JIS GB18030 Big5 EUC-KR'

interface Props {
  value: string | undefined
  /** The encoding that the preview shows the file in. */
  readAs?: string
  onChange(encoding: string | undefined): void
}

export function EncodingSelect({ value = '', readAs, onChange }: Props): ReactNode {
  return (
    <Select
      name="encoding"
      label={t('import.encoding')}
      hint={readAs && t('import.encodingHint', { encoding: readAs })}
      options={[['', t('import.encodingDetected')], ...ENCODINGS.split(' ').map((name): Option => [name, name])]}
      value={value}
      onValue={(value) => onChange(value || undefined)}
    />
  )
}
