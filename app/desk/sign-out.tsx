'use client'

import { signOut } from 'next-auth/react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { useHydrated } from '@/components/ui/use-hydrated'
import { t } from '@/lib/domain/messages/message'

export function SignOut(): ReactNode {
  return (
    <Button
      look="quiet"
      disabled={!useHydrated()}
      onClick={() => signOut({ redirect: false }).then(() => location.assign('/'))}
    >
      {t('desk.signOut')}
    </Button>
  )
}
