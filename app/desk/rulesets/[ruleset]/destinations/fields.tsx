import type { ReactNode } from 'react'
import { Select, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import type { GitSettings } from '@/lib/domain/destinations/settings'
import { type DestinationKind, TRIGGERS } from '@/lib/domain/destinations/settings'
import type { DestinationStatus } from '@/lib/domain/destinations/status'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { AuthorityChoice, LanguageChoice } from '../scope-choices'
import { FormatFields } from './format-fields'

/** A browser must not fill these with the member's own sign-in. */
const SECRET = { name: 'secret', type: 'password', autoComplete: 'new-password' } as const

interface Props {
  view: View
  kind: DestinationKind
  saved?: DestinationStatus
}

export function DestinationFields({ view, kind, saved }: Props): ReactNode {
  const settings: Partial<Omit<GitSettings, 'kind'>> = saved?.settings ?? {}
  const { label, hint } = labelAndHint(`destinationSecret.${kind}`)
  const keeps = saved && saved.state !== 'noSecret'
  const secret = <TextField {...SECRET} label={label} hint={keeps ? t('destination.secretIsStored') : hint} />
  return (
    <>
      <TextField name="name" {...labelAndHint('destination.name')} defaultValue={saved?.name} autoComplete="off" />
      {kind !== 'discord' && (
        <TextField
          name="settings.address"
          type="url"
          {...labelAndHint(`destinationAddress.${kind}`)}
          defaultValue={settings.address}
        />
      )}
      {kind === 'git' && (
        <TextField
          name="settings.user"
          {...labelAndHint('destination.user')}
          defaultValue={settings.user}
          autoComplete="off"
        />
      )}
      {secret}
      {kind === 'git' && (
        <>
          <TextField
            name="settings.branch"
            {...labelAndHint('destination.branch')}
            defaultValue={settings.branch ?? 'main'}
          />
          <TextField name="settings.folder" {...labelAndHint('destination.folder')} defaultValue={settings.folder} />
          <FormatFields format={settings.format} layout={settings.layout} />
        </>
      )}
      <Select
        name="settings.trigger"
        label={t('destination.when')}
        options={TRIGGERS.map((trigger) => [trigger, t(`destinationTrigger.${trigger}`)])}
        defaultValue={settings.trigger}
      />
      <AuthorityChoice view={view} chosen={settings.authority} />
      {kind !== 'webhook' && <LanguageChoice view={view} chosen={settings.language} />}
      {saved?.settings.kind === 'discord' && (
        <TextField
          name="settings.publicKey"
          {...labelAndHint('discord.publicKey')}
          defaultValue={saved.settings.publicKey}
          autoComplete="off"
        />
      )}
    </>
  )
}
