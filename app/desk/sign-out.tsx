'use client'

import { signOut } from 'next-auth/react'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { t } from '@/lib/domain/messages/message'

export function SignOut(): ReactNode {
  return (
    <Button look="quiet" onClick={() => signOut({ redirect: false }).then(() => location.assign('/'))}>
      {t('desk.signOut')}
    </Button>
  )
}
