import type { ProposedEdits } from '@/lib/domain/destinations/edits'
import { proposeEdits } from '@/lib/domain/destinations/edits'
import type { GitSettings } from '@/lib/domain/destinations/settings'
import type { Message } from '@/lib/domain/messages/message'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { cleanText } from '@/lib/domain/text'
import { decode } from '@/lib/formats/decode-text'
import type { EditedFile } from '@/lib/formats/destinations/edited-file'
import { findJsonEdits } from '@/lib/formats/destinations/json-edits'
import { findMarkdownEdits } from '@/lib/formats/destinations/markdown-edits'
import type { View } from '../../domain/ledger/view'
import { viewAtStop } from './bulletins'
import type { Edits } from './destination'
import { textFilesAt } from './git-files'
import type { Clone } from './git-remote'
import { readBlob } from './git-tree'

/** Reads the edits that stopped a repository as changes to rulings, and names whatever cannot be read so. */
export async function readEdits(
  clone: Clone,
  latest: View,
  settings: GitSettings,
  { base, files }: Edits,
  origin: string,
): Promise<ProposedEdits> {
  // With no text of ours to compare theirs with, every later decision would look like an edit that undoes it.
  if (base === null || settings.format === 'site') return { changes: [], leftOut: [] }

  const written = textFilesAt(latest, settings, base, origin)
  const edited: EditedFile[] = []
  const unread: Message[] = []
  for (const { path, blob } of files) {
    const ours = written.get(path)?.()
    if (ours && blob) edited.push({ path, ours, theirs: cleanText(decode(await readBlob(clone, blob))) })
    else
      unread.push(
        blob ? msg('destination.editedFile', { path, how: 'theirs' }) : msg('repositoryEdit.fileDeleted', { path }),
      )
  }
  const view = viewAtStop(latest, settings, base)
  try {
    const found = settings.format === 'json' ? findJsonEdits(edited) : findMarkdownEdits(view, edited)
    const { changes, leftOut } = proposeEdits(latest, { view, language: settings.language }, found)
    return { changes, leftOut: [...unread, ...leftOut] }
  } catch (error) {
    if (error instanceof Refusal) return { changes: [], leftOut: [error.detail] }
    throw error
  }
}
