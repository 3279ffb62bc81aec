import type { ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { DisputeFields } from '../evidence/dispute-fields'
import { deskPaths, type Query } from '../paths'
import { Button } from '../ui/button'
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
        <DisputeFields event={query.at} />
        <span>
          <Button type="submit" look="primary">
            File the note
          </Button>
        </span>
      </form>
    </RulesetFrame>
  )
}
