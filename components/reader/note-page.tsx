import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { METHODS } from '@/lib/domain/precedent/story'
import { deskPaths, type Query } from '../paths'
import { Button } from '../ui/button'
import { Choice, FieldGroup, TextArea, TextField } from '../ui/fields'
import { Heading } from '../ui/heading'
import layout from '../ui/layout.module.css'
import { RulesetFrame } from './ruleset-frame'

/** The same for everyone, so it can be kept offline. Only sending a note needs a referee's session. */
export function NotePage({ view, query }: { view: View; query: Query }): ReactNode {
  return (
    <RulesetFrame view={view} narrow>
      <Heading title="Referee’s note">
        For this club’s referees. With no signal, the note waits on this device, and is sent once you are online and
        signed in.
      </Heading>
      <form method="post" action={deskPaths.notes(view.slug)} className={layout.stack} data-note>
        <TextArea name="question" label="What was in dispute?" required maxLength={3000} />
        <TextArea name="decision" label="What was decided at the table?" rows={2} maxLength={3000} />
        <FieldGroup name="method" label="How?">
          <div className={layout.row}>
            {Object.entries(METHODS).map(([method, label]) => (
              <Choice key={method} type="radio" name="method" value={method} label={label} />
            ))}
          </div>
        </FieldGroup>
        <div className={layout.inline}>
          <TextField name="event" label="Event" defaultValue={query.at} maxLength={200} />
          <TextField name="table" label="Table" size={5} maxLength={50} />
        </div>
        <span>
          <Button type="submit" look="primary">
            File the note
          </Button>
        </span>
      </form>
    </RulesetFrame>
  )
}
