import { Choice, Select, TextArea, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { whyNot } from '@/lib/domain/permissions'
import { findItem } from '@/lib/domain/register/lookup'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { stampOf } from '@/lib/server/shown'
import { deskPage } from '../../../desk-page'
import { settingsAction } from '../actions'
import { itemOptions } from '../options'

export const metadata = { title: 'Settings' }

export default deskPage<'ruleset'>(async ({ actor, params }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'read-proposals')
  const { title, description, authority, policy, reviewMonths } = view.settings
  const { authorities } = view.register
  const locked = whyNot(rights, 'set-policy')

  return (
    <div className={layout.measure}>
      <Heading title="Settings" />
      {locked && <Notice>{locked}</Notice>}
      <Form action={settingsAction.bind(null, view.slug)} shown={stampOf(view.settings)}>
        <fieldset className={layout.stack} disabled={locked !== null}>
          <TextField name="title" label="Title" defaultValue={title} />
          <TextArea
            name="description"
            label="Description"
            hint="Readers see it above the FAQ."
            defaultValue={description}
          />
          <Select
            name="authority"
            label="The council’s own authority"
            hint="New rulings belong to it, and so do imports that name no other."
            options={itemOptions(authorities)}
            defaultValue={findItem(authorities, authority)?.id}
          />
          <TextField
            name="reviewMonths"
            label="Interval of review, in months"
            hint="A ruling is due for review again this long after the council last reviewed it. With 0, once is enough."
            inputMode="numeric"
            defaultValue={reviewMonths}
          />
          <h2>Voting policy</h2>
          <TextField
            name="policy.quorum"
            label="Quorum"
            hint="The approvals that a proposal needs. If anyone objects, more than half of the voters must approve as well."
            inputMode="numeric"
            defaultValue={policy.quorum}
          />
          <TextField
            name="policy.waitingHours"
            label="Waiting period, in hours"
            hint="Counted from submission. With 0, the deciding vote publishes at once."
            inputMode="numeric"
            defaultValue={policy.waitingHours}
          />
          <Choice
            name="policy.authorsMayVote"
            label="Authors may vote on their own proposals"
            hint="A one-person club turns this on and sets the quorum to 1."
            defaultChecked={policy.authorsMayVote}
          />
          {!locked && <Submit>Save the settings</Submit>}
        </fieldset>
      </Form>
    </div>
  )
})
