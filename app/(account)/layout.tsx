import type { ReactNode } from 'react'
import { StillLoading } from '@/components/ui/still-loading'

export default function AccountLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <StillLoading />
    </>
  )
}
