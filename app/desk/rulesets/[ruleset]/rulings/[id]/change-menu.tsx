import type { ReactNode } from 'react'
import { Select } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import type { ChangeRequest } from '@/lib/domain/council/request'
import type { Ruling } from '@/lib/domain/ledger/view'
import { restoreAction, startProposalAction } from '../../actions'

/** Each choice starts a draft. Nothing changes for readers until the council has voted. */
export function ChangeMenu({
  ruleset,
  ruling: { id: ruling, content, revision },
}: {
  ruleset: string
  ruling: Ruling
}): ReactNode {
  const start = (label: string, changes: ChangeRequest[], look: 'button' | 'primary' = 'button'): ReactNode => (
    <ActionButton action={startProposalAction.bind(null, ruleset, changes)} look={look}>
      {label}
    </ActionButton>
  )
  const isCurrent = content.status.state === 'current'
  const { question, sections, terms } = content
  const supersede: ChangeRequest = { kind: 'supersede', ruling, by: { change: 'successor' } }
  const earlier = Array.from({ length: revision - 1 }, (_, index) => String(revision - 1 - index))

  return (
    <>
      <div className={layout.row}>
        {start('Amend', [{ kind: 'amend', ruling }], 'primary')}
        {isCurrent
          ? start('Reaffirm', [{ kind: 'reaffirm', ruling }])
          : start('Reinstate', [{ kind: 'reinstate', ruling }])}
      </div>
      <div className={layout.tight}>
        <h3 className={layout.label}>Retire it</h3>
        {start('Supersede with a new ruling', [
          supersede,
          { kind: 'create', key: 'successor', wording: { question, sections, terms } },
        ])}
        {start('Supersede with a new erratum', [supersede, { kind: 'erratum', key: 'successor' }])}
        {start('Supersede with a published one', [{ kind: 'supersede', ruling }])}
        {content.status.state !== 'obsolete' && start('Make obsolete', [{ kind: 'obsolete', ruling }])}
      </div>
      {earlier.length > 0 && (
        <Form action={restoreAction.bind(null, ruleset, ruling)}>
          <Select
            name="revision"
            label="Go back to"
            options={earlier.map((number) => [number, `Revision ${number}`])}
          />
          <Submit look="button">Restore this revision</Submit>
        </Form>
      )}
    </>
  )
}
