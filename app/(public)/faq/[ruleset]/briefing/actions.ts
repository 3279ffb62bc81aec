'use server'

import { briefRosters } from '@/lib/server/anonymous/brief-rosters'
import { attempt, type Result } from '@/lib/web/forms/action'
import { clientAddress } from '@/lib/web/forms/client'
import { filesOf, textOf } from '@/lib/web/forms/form-data'
import { type Sheet, toSheet } from './sheet'

export async function briefAction(_before: Result<Sheet> | null, form: FormData): Promise<Result<Sheet>> {
  const asked = { ruleset: textOf(form, 'ruleset'), event: textOf(form, 'event') || undefined }
  return attempt(async () =>
    toSheet(await briefRosters({ ...asked, files: await filesOf(form), client: await clientAddress() })),
  )
}
