'use client'

import { createContext, type ReactNode, useContext, useState } from 'react'
import type { Result } from '@/lib/web/forms/action'
import { callAction } from '../ui/call-action'

/** Takes a form with `use` and one of `files`, and gives the stored picture's name. */
type Upload = (form: FormData) => Promise<Result<{ picture: string }>>

const Action = createContext<Upload | null>(null)

/** Lets the fields within it upload pictures to one ruleset. */
export function PictureUploads({ action, children }: { action: Upload; children: ReactNode }): ReactNode {
  return <Action value={action}>{children}</Action>
}

export const PICTURE_FILES = 'image/png, image/jpeg, image/gif, image/webp, image/tiff, image/svg+xml'

interface Uploading {
  /** Gives the stored picture's name, or null if that failed. */
  upload(file: File): Promise<string | null>
  isBusy: boolean
  /** Why the last upload failed. */
  failure: string | null
}

export function usePictureUpload(use: 'diagram' | 'term' | 'symbol'): Uploading {
  const action = useContext(Action)
  const [isBusy, setBusy] = useState(false)
  const [failure, setFailure] = useState<string | null>(null)
  async function upload(file: File): Promise<string | null> {
    if (!action) throw new Error('A picture field stands outside a ruleset’s desk.')
    const form = new FormData()
    form.set('use', use)
    form.set('files', file)
    setBusy(true)
    const result = await callAction(() => action(form))
    setBusy(false)
    setFailure(result.ok ? null : result.message)
    return result.ok ? result.value.picture : null
  }
  return { upload, isBusy, failure }
}
