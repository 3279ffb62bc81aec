'use client'

import dynamic from 'next/dynamic'
import { type ReactNode, useState } from 'react'
import { deskPaths } from '@/components/paths'
import { Button, LinkButton } from '@/components/ui/button'
import { Cluster, Muted, Narrow } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { t } from '@/lib/domain/messages/message'
import type { EditorProps } from './draft-editor'

// The server has Yjs loaded already, and a second copy in one process breaks it.
const DraftEditor = dynamic(() => import('./draft-editor').then((loaded) => loaded.DraftEditor), {
  ssr: false,
  loading: () => <Muted>{t('editor.openingTheDraft')}</Muted>,
})

/** Opens the editor, after a warning for someone who would lose their vote by typing in it. */
export function EditorGate({ editCostsVote, ...props }: EditorProps & { editCostsVote: boolean }): ReactNode {
  const [isWarned, setWarned] = useState(!editCostsVote)
  if (isWarned) return <DraftEditor {...props} />
  return (
    <Narrow>
      <Notice tone="warn" title={t('editor.editingCostsYou')}>
        {t('editor.whoeverWritesAny')}
      </Notice>
      <Cluster>
        <LinkButton look="primary" href={deskPaths.proposal(props.at.ruleset, props.at.proposal)}>
          {t('editor.commentInstead')}
        </LinkButton>
        <Button onClick={() => setWarned(true)}>{t('editor.editAnyway')}</Button>
      </Cluster>
    </Narrow>
  )
}
