import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { QuestionFields } from '../evidence/question-fields'
import { paths, type Query } from '../paths'
import { StackedButton } from '../ui/button'
import { Heading } from '../ui/layout'
import layout from '../ui/layout.module.css'
import { RulesetFrame } from './ruleset-frame'

/** The form for asking the council as a saved copy has it. The question waits in the outbox. */
export function SavedAskPage({ view, query }: { view: View; query: Query }): ReactNode {
  return (
    <RulesetFrame view={view} narrow>
      <Heading title={t('ask.askTheCouncil')}>
        {t('ask.youNeedNo')} {t('ask.waitsOnDevice')}
      </Heading>
      <form method="post" action={paths.questions(view.slug)} className={layout.stack} data-outbox>
        <QuestionFields typed={{ question: query.q ?? '', name: '', email: '' }} />
        <StackedButton type="submit" look="primary">
          {t('ask.sendTheQuestion')}
        </StackedButton>
      </form>
    </RulesetFrame>
  )
}
