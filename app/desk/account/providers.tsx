import type { ReactNode } from 'react'
import { Ago } from '@/components/ui/ago'
import { TextField } from '@/components/ui/fields'
import { ActionButton } from '@/components/ui/form'
import { Card, Muted, RowList, SpreadItem } from '@/components/ui/layout'
import { rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import type { Actor } from '@/lib/domain/permissions'
import { listAccounts } from '@/lib/server/members/identities'
import { readProviders } from '@/lib/web/auth/providers'
import { ProviderButtons } from '../../(account)/_providers/buttons'
import { ProviderFailure } from '../../(account)/_providers/failure'
import { ProviderForm } from '../../(account)/_providers/provider-form'
import { prepareLinkAction, unlinkAction } from './actions'

/** The member's accounts at sign-in providers. `failure` is the code of an attempt to link one. */
export async function Providers({ actor, failure }: { actor: Actor; failure: string | undefined }): Promise<ReactNode> {
  const providers = readProviders()
  const { identities, hasPassword } = await listAccounts(actor)
  if (providers.length + identities.length === 0) return null
  return (
    <Card id="providers" title={t('provider.otherWays')} isLandmark>
      <ProviderFailure code={failure} />
      {identities.length > 0 && (
        <RowList>
          {identities.map(({ id, issuer, label, linkedAt }) => {
            const provider = providers.find((known) => known.issuer === issuer)
            const name = [provider?.name ?? new URL(issuer).hostname, label].filter(Boolean).join(': ')
            return (
              <SpreadItem key={id}>
                <div>
                  {name}
                  <Muted>
                    {provider
                      ? rich('provider.linkedAgo', { ago: <Ago time={linkedAt.toISOString()} /> })
                      : t('provider.noLongerOffered')}
                  </Muted>
                </div>
                <ActionButton
                  action={unlinkAction.bind(null, id)}
                  look="danger"
                  confirm={t('provider.confirmUnlink', { name })}
                  aria-label={`${t('provider.unlink')}: ${name}`}
                >
                  {t('provider.unlink')}
                </ActionButton>
              </SpreadItem>
            )
          })}
        </RowList>
      )}
      {providers.length > 0 && (
        <ProviderForm prepare={prepareLinkAction} next="/desk/account">
          {hasPassword && (
            <TextField
              name="current"
              label={t('provider.passwordToLink')}
              type="password"
              autoComplete="current-password"
            />
          )}
          <ProviderButtons purpose="link" />
        </ProviderForm>
      )}
    </Card>
  )
}
