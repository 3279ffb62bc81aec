import type { ReactNode } from 'react'
import { Submit } from '@/components/ui/form'
import { Cluster } from '@/components/ui/layout'
import { t } from '@/lib/domain/messages/message'
import { readProviders } from '@/lib/web/auth/providers'

/** A submit button for each provider that is set up. */
export function ProviderButtons({ purpose }: { purpose: 'signIn' | 'join' | 'link' }): ReactNode {
  return (
    <Cluster>
      {readProviders().map(({ id, name }) => (
        <Submit key={id} look="button" name="provider" value={id}>
          {t(`providerButton.${purpose}`, { name })}
        </Submit>
      ))}
    </Cluster>
  )
}
