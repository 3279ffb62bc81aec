import { type MouseEvent, type ReactNode, useContext, useState } from 'react'
import { Disclosure, Stack } from '@/components/ui/layout'
import { Problems } from '@/components/ui/problems'

interface Props {
  /** Of the fields within it. */
  names: string[]
  title: string
  /** It then starts open. */
  isUsed: boolean
  children: ReactNode
}

/** Folds away fields that most drafts do without. It opens when a refusal names one of them. */
export function Fold({ names, title, isUsed, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(isUsed)
  const hidesProblem = useContext(Problems).some(({ field }) => names.some((name) => field.startsWith(name)))
  return (
    <Disclosure open={isOpen || hidesProblem} onToggle={(event) => setOpen(event.currentTarget.open)} summary={title}>
      <Stack>{children}</Stack>
    </Disclosure>
  )
}

/** For clicks: scrolls a fold that has just been opened into view, since it may have opened under the bar. */
export function revealOpenedFold({ target }: MouseEvent): void {
  const fold = target instanceof Element ? target.closest('summary')?.closest('details') : null
  if (fold && !fold.open) requestAnimationFrame(() => fold.scrollIntoView({ block: 'nearest' }))
}
