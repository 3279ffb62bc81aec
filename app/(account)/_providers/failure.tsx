import type { ReactNode } from 'react'
import { Notice } from '@/components/ui/notice'
import { t } from '@/lib/domain/messages/message'

/** An address can carry any code, so only these are worded. Each of next-auth's own reads as the first. */
const KNOWN = ['provider.failed', 'provider.notLinked', 'provider.linkedToAnother'] as const

/** Says why a visit to a sign-in provider came to nothing. */
export function ProviderFailure({ code }: { code: string | undefined }): ReactNode {
  if (code === undefined) return null
  return (
    <Notice tone="bad" role="alert">
      <p>{t(KNOWN.find((known) => known === code) ?? KNOWN[0])}</p>
    </Notice>
  )
}
