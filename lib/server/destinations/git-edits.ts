// Finds what other people did to our files in a repository, and describes it for the desk.

import { structuredPatch } from 'diff'
import { canonicalJson, isEqual } from '@/lib/domain/canonical-json'
import type { GitSettings } from '@/lib/domain/destinations/settings'
import type { ForeignEdit } from '@/lib/domain/destinations/status'
import type { Message } from '@/lib/domain/messages/message'
import { msg } from '@/lib/domain/messages/message'
import { cleanText, shorten } from '@/lib/domain/text'
import { decode } from '@/lib/formats/decode-text'
import type { View } from '../../domain/ledger/view'
import type { Edits } from './destination'
import { textFilesAt } from './git-files'
import type { Clone } from './git-remote'
import { readBlob } from './git-tree'
import { readEdits } from './read-edits'

/** How much of an edit is kept to show. */
const MAX_DIFFS = 10
const MAX_LINES = 120
const MAX_LINE = 5000
const MAX_LEFT_OUT = 50

/** Whether a file is the one that we wrote, but for the line ends and the byte order mark that an editor gave it. */
export async function isOnlyResaved(
  clone: Clone,
  theirs: string | undefined,
  ours: string | undefined,
): Promise<boolean> {
  if (!theirs || !ours) return false
  const text = decode(await readBlob(clone, theirs), 'utf-8').replaceAll('\r\n', '\n')
  return (await clone.git.hashBlob({ object: text })).oid === ours
}

/** Whether a member has seen all these edits, and let them be overwritten. */
export function isCovered({ files, strangeHead }: Edits, seen: Edits | null): boolean {
  const blobs = new Map(seen?.files.map(({ path, blob }) => [path, blob]))
  return (
    (!strangeHead || strangeHead === seen?.strangeHead) && files.every(({ path, blob }) => blobs.get(path) === blob)
  )
}

/** Adds the start of each diff, and what an import would do. Without a base, theirs is compared with the files at `stop`. */
export async function describeEdits(
  clone: Clone,
  latest: View,
  settings: GitSettings,
  edits: Edits,
  { stop, origin }: { stop: number; origin: string },
): Promise<Edits> {
  if (settings.format === 'site') return edits
  const ours = textFilesAt(latest, settings, edits.base ?? stop, origin)
  const files = [...edits.files]
  for (const [index, edit] of files.slice(0, MAX_DIFFS).entries()) {
    if (!edit.blob) continue
    const theirs = cleanText(decode(await readBlob(clone, edit.blob)))
    files[index] = { ...edit, ...startOfDiff(ours.get(edit.path)?.() ?? '', theirs) }
  }
  const { changes, leftOut } = await readEdits(clone, latest, settings, edits, origin)
  return { ...edits, files, importable: changes.length, leftOut: firstOf(leftOut) }
}

function startOfDiff(ours: string, theirs: string): Pick<ForeignEdit, 'lines' | 'isCut'> {
  const patch = structuredPatch('', '', ours, theirs, '', '', { context: 2, timeout: 5000 })
  const lines = patch?.hunks.flatMap((hunk) => ['…', ...hunk.lines]).slice(1) ?? []
  const shown = lines.slice(0, MAX_LINES).map((line) => shorten(line, MAX_LINE))
  return { lines: shown, isCut: !patch || !isEqual(shown, lines) }
}

function firstOf(messages: Message[]): Message[] {
  const distinct = [...new Map(messages.map((message) => [canonicalJson(message), message])).values()]
  const count = distinct.length - MAX_LEFT_OUT
  return count > 0 ? [...distinct.slice(0, MAX_LEFT_OUT), msg('destination.andMore', { count })] : distinct
}
