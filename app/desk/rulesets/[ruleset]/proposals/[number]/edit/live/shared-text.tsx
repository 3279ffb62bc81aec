'use client'

import Collaboration from '@tiptap/extension-collaboration'
import CollaborationCaret from '@tiptap/extension-collaboration-caret'
import { type ReactNode, useState } from 'react'
import { RichTextField, useRichText } from '@/components/richtext/editor'
import type { Labelled } from '@/components/ui/fields'
import { liveExtensions } from '@/lib/domain/richtext/extensions'
import { useEditorContext } from '../context'
import { anchoredCaret } from './anchored-caret'
import { safeUndo } from './safe-undo'

interface Props extends Labelled {
  /** The change's key. */
  change: string
  field: 'answer' | 'note'
}

/** Rich text that is typed straight into the shared document, with the others' carets in it. */
export function SharedText({ change, field, ...labelled }: Props): ReactNode {
  const { ruleset, live } = useEditorContext()
  const provider = live.providerOf(change)
  const [extensions] = useState(() => [
    ...liveExtensions,
    Collaboration.configure({ document: provider.document, field }),
    CollaborationCaret.configure({ provider, user: live.me }),
    anchoredCaret(provider.document),
    safeUndo(provider.document),
  ])
  return <RichTextField editor={useRichText(labelled.label, { extensions })} ruleset={ruleset} {...labelled} />
}
