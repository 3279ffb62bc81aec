import type { ReactNode } from 'react'
import { Select } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { Cluster, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import type { ChangeRequest } from '@/lib/domain/council/request'
import type { Ruling } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { restoreAction, startProposalAction } from '../../actions'

interface Props {
  ruleset: string
  ruling: Ruling
}

/** Each choice starts a draft. Nothing changes for readers until the council has voted. */
export function ChangeMenu({ ruleset, ruling: { id: ruling, content, revision } }: Props): ReactNode {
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
      <Cluster>
        {start(t('ruling.amend'), [{ kind: 'amend', ruling }], 'primary')}
        {isCurrent
          ? start(t('ruling.reaffirm'), [{ kind: 'reaffirm', ruling }])
          : start(t('ruling.reinstate'), [{ kind: 'reinstate', ruling }])}
      </Cluster>
      <TightStack>
        <h3 className={layout.label}>{t('ruling.retireIt')}</h3>
        {start(t('ruling.supersedeNewRuling'), [
          supersede,
          { kind: 'create', key: 'successor', wording: { question, sections, terms } },
        ])}
        {start(t('ruling.supersedeNewErratum'), [supersede, { kind: 'erratum', key: 'successor' }])}
        {start(t('ruling.supersedePublishedOne'), [{ kind: 'supersede', ruling }])}
        {content.status.state !== 'obsolete' && start(t('ruling.makeObsolete'), [{ kind: 'obsolete', ruling }])}
      </TightStack>
      {earlier.length > 0 && (
        <Form action={restoreAction.bind(null, ruleset, ruling)}>
          <Select
            name="revision"
            label={t('ruling.goBackTo')}
            options={earlier.map((number) => [number, t('ruling.revisionNumber', { number })])}
          />
          <Submit look="button">{t('ruling.restoreThisRevision')}</Submit>
        </Form>
      )}
    </>
  )
}
