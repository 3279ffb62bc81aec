'use client'

import { type ReactNode, useState } from 'react'
import { deskPaths } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { Form, Success } from '@/components/ui/form'
import { Cluster } from '@/components/ui/layout'
import type { DestinationKind } from '@/lib/domain/destinations/settings'
import { t } from '@/lib/domain/messages/message'
import type { SavedDestination } from '@/lib/server/destinations/save-destination'
import type { FormAction } from '@/lib/web/forms/action'
import { addDestinationAction } from '../actions'

/** Goes on to the new destination's page, unless a signing secret must be shown first. */
export function NewDestinationForm({
  ruleset,
  kind,
  children,
}: {
  ruleset: string
  kind: DestinationKind
  children: ReactNode
}): ReactNode {
  const [saved, setSaved] = useState<SavedDestination | null>(null)
  const add: FormAction = async (form) => {
    const result = await addDestinationAction(ruleset, kind, form)
    if (!result.ok) return result
    setSaved(result.value)
    return { ok: true, value: result.value.secret ? {} : { go: deskPaths.destination(ruleset, result.value.id) } }
  }
  if (!saved?.secret)
    return (
      <Form action={add} warnsOnLeave>
        {children}
      </Form>
    )
  return (
    <>
      <Success message={t('destination.copySecretNow')} secret={saved.secret} />
      <Cluster>
        <LinkButton href={deskPaths.destination(ruleset, saved.id)}>{t('destination.haveCopied')}</LinkButton>
      </Cluster>
    </>
  )
}
