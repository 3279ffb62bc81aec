import { DisputeFields } from '@/components/evidence/dispute-fields'
import { paths } from '@/components/paths'
import { Select, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { readLastEvent } from '@/lib/server/cases/read-last-event'
import { deskPage } from '../../../../desk-page'
import { languageOptions } from '../../options'
import { logDisputeAction } from '../actions'

export const metadata = { title: 'Log a dispute' }

export default deskPage<'ruleset'>(async ({ actor, params: { ruleset } }) => {
  const event = await readLastEvent(actor, { ruleset })
  return (
    <div className={layout.measure}>
      <Heading title="Log a dispute">
        Poor signal? <a href={paths.note(ruleset)}>This form</a> keeps a note until it can be sent.
      </Heading>
      <Form action={logDisputeAction.bind(null, ruleset)}>
        <DisputeFields event={event} autoFocus />
        <details>
          <summary>Photos, another date, language</summary>
          <div className={layout.stack}>
            <TextField
              name="files"
              label="Photos"
              type="file"
              accept="image/jpeg,image/png,image/webp"
              multiple
              hint="They are shown without their location data."
            />
            <TextField name="date" label="Date" hint="Today, if you leave it empty." />
            <Select name="language" label="Language" options={languageOptions()} />
          </div>
        </details>
        <Submit>Log it</Submit>
      </Form>
    </div>
  )
})
