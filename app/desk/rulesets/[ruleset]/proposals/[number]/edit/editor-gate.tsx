'use client'

import dynamic from 'next/dynamic'
import { type ReactNode, useState } from 'react'
import { deskPaths } from '@/components/paths'
import { Button, LinkButton } from '@/components/ui/button'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { useHydrated } from '@/components/ui/use-hydrated'
import type { EditorProps } from './draft-editor'

// The server has Yjs loaded already, and a second copy in one process breaks it.
const DraftEditor = dynamic(() => import('./draft-editor').then((loaded) => loaded.DraftEditor), {
  ssr: false,
  loading: () => <p className={layout.muted}>Opening the draft…</p>,
})

/** Opens the editor, after a warning for someone who would lose their vote by typing in it. */
export function EditorGate({ editCostsVote, ...props }: EditorProps & { editCostsVote: boolean }): ReactNode {
  const [isWarned, setWarned] = useState(!editCostsVote)
  const isReady = useHydrated()
  if (isWarned) return <DraftEditor {...props} />
  return (
    <div className={layout.measure}>
      <Notice tone="warn" title="Editing this costs you your vote on it">
        Whoever writes any of a proposal’s text cannot vote on its next version. To keep your vote, suggest the wording
        in a comment.
      </Notice>
      <div className={layout.row}>
        <LinkButton look="primary" href={deskPaths.proposal(props.at.ruleset, props.at.proposal)}>
          Comment instead
        </LinkButton>
        <Button disabled={!isReady} onClick={() => setWarned(true)}>
          Edit anyway
        </Button>
      </div>
    </div>
  )
}
