'use client'

import { type ReactNode, useState } from 'react'
import { RulingPicker } from '@/components/picker/ruling-picker'
import type { Found } from '@/components/picker/use-search'
import { Form, Submit } from '@/components/ui/form'
import { t } from '@/lib/domain/messages/message'
import type { FormAction } from '@/lib/web/forms/action'

export function LinkForm({ ruleset, action }: { ruleset: string; action: FormAction }): ReactNode {
  const [chosen, setChosen] = useState<Found | null>(null)
  return (
    <Form action={action}>
      <RulingPicker ruleset={ruleset} label={t('cases.rulingSettles')} onPick={setChosen} />
      {chosen && (
        <>
          <p>{chosen.question ?? chosen.snippet}</p>
          <Submit look="button" name="ruling" value={chosen.id}>
            {t('cases.settlesIt', { id: chosen.id })}
          </Submit>
        </>
      )}
    </Form>
  )
}
