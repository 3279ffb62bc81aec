import type { ReactNode } from 'react'
import { TextArea } from '@/components/ui/fields'

export function Aliases({ names = [], hint }: { names?: string[]; hint: string }): ReactNode {
  return (
    <TextArea
      name="aliases"
      label="Aliases"
      hint={`One on each line. ${hint}`}
      rows={Math.max(3, names.length + 1)}
      defaultValue={names.join('\n')}
    />
  )
}
