import { structuredPatch } from 'diff'
import { commitMessage } from '@/lib/domain/destinations/bulletin'
import { localeOf } from '@/lib/domain/destinations/settings'
import { inLocale } from '@/lib/domain/messages/locale'
import { msg, t } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { cleanText, shorten } from '@/lib/domain/text'
import { decode } from '@/lib/formats/decode-text'
import type { LazyFiles } from '@/lib/formats/destinations/files'
import type { View } from '../../domain/ledger/view'
import { db } from '../db/installation'
import { reportProgress } from '../progress'
import { loadScope } from '../scope'
import { hashAt } from '../views/past-view'
import { bulletinFor } from './bulletins'
import type { Edits } from './destination'
import { loadDestination } from './destination'
import { filesAt, textFilesAt } from './git-files'
import { manifestPath, readManifest, settingsDigest, writeManifest } from './git-manifest'
import type { Clone } from './git-remote'
import { withClone } from './git-remote'
import type { Blobs } from './git-tree'
import { changeTree, listBlobs, readBlob } from './git-tree'

/** How much of an edit is kept to show. */
const MAX_DIFFS = 10
const MAX_LINES = 120
const MAX_LINE = 600

export interface CommitOrder {
  ruleset: string
  destination: string
  /** The destination's count of saves. If that has moved on, nothing is done. */
  saves: number
  stop: number
  origin: string
}

export interface Committed {
  /** The branch's commit afterwards. */
  commit: string | null
  /** Set if it stopped, and pushed nothing. */
  edits: Edits | null
}

/**
 * Brings our files in a repository to a stop, in one commit, or in none if they are there already. It stops if that
 * would lose anyone else's work. It may be repeated at any time.
 */
export async function commitStop(order: CommitOrder): Promise<Committed> {
  const scope = await loadScope(db(), { kind: 'system' }, order.ruleset)
  const { view: latest } = scope
  const destination = await loadDestination(scope, order.destination)
  const { settings, secret, overwrite, isAsked } = destination
  if (settings.kind !== 'git' || secret === null || destination.saves !== order.saves || latest.isPrivate)
    throw new Refusal('conflict', msg('destination.changedMeanwhile'))

  return withClone({ ...settings, token: secret }, async (clone) => {
    const there = await listBlobs(clone, settings.folder)
    const manifest = await readManifest(clone, there.get(manifestPath(latest)))
    const written = new Map(Object.entries(manifest?.files ?? {}))
    const isOurs = manifest !== null && hashAt(latest, manifest.sequence) === manifest.head
    const isAsWritten = [...written].every(([path, blob]) => there.get(path) === blob)
    const base = isOurs && manifest.settings === settingsDigest(settings) ? manifest.sequence : null
    const hasStop = base !== null && base >= order.stop
    if (hasStop && isAsWritten && !isAsked) return { commit: clone.tip, edits: null }

    // The repository is ahead of the cursor if the server died just after a push, and must not go back.
    const stop = hasStop ? base : order.stop
    reportProgress('writing')
    const files = await filesAt(latest, settings, stop, order.origin)
    const wanted = new Map<string, string>()
    for (const [path, object] of files) wanted.set(path, (await clone.git.hashBlob({ object })).oid)
    const differing = [...new Set([...wanted.keys(), ...written.keys()])].filter(
      (path) => there.get(path) !== wanted.get(path),
    )

    const edits: Edits = {
      files: differing
        .filter((path) => there.get(path) !== written.get(path))
        .map((path) => ({ path, blob: there.get(path) ?? null, isNew: !written.has(path), lines: [] })),
      base,
      strangeHead: manifest && !isOurs ? manifest.head : null,
    }
    if (!isCovered(edits, overwrite)) {
      if (settings.format !== 'site')
        await addDiffs(clone, edits, textFilesAt(latest, settings, edits.base ?? stop, order.origin))
      return { commit: clone.tip, edits }
    }
    // A manifest that is out of step would make the next delivery take our files for an edit.
    if (differing.length === 0 && isOurs && isAsWritten && written.size === wanted.size)
      return { commit: clone.tip, edits: null }

    reportProgress('storing')
    const next = {
      sequence: stop,
      head: hashAt(latest, stop),
      settings: settingsDigest(settings),
      files: Object.fromEntries(wanted),
    }
    const changed = new Map(differing.map((path) => [path, files.get(path)])).set(
      manifestPath(latest),
      writeManifest(next),
    )
    const message = inLocale(localeOf(latest, settings), () =>
      stop === destination.cursor || hasStop
        ? `${t('destination.writtenAgain')}\n`
        : commitMessage(bulletinFor(latest, destination, stop)),
    )
    const commit = await writeCommit(clone, settings.folder, changed, message, authorOf(latest, order.origin))
    await clone.push(commit)
    return { commit, edits: null }
  })
}

/** Whether a member has seen all these edits, and let them be overwritten. */
function isCovered({ files, strangeHead }: Edits, seen: Edits | null): boolean {
  const blobs = new Map(seen?.files.map(({ path, blob }) => [path, blob]))
  return (
    (!strangeHead || strangeHead === seen?.strangeHead) && files.every(({ path, blob }) => blobs.get(path) === blob)
  )
}

async function addDiffs(clone: Clone, { files }: Edits, ours: LazyFiles): Promise<void> {
  for (const edit of files.slice(0, MAX_DIFFS)) {
    if (!edit.blob) continue
    const theirs = cleanText(decode(await readBlob(clone, edit.blob)))
    const patch = structuredPatch('', '', ours.get(edit.path)?.() ?? '', theirs, '', '', { context: 2, timeout: 5000 })
    const lines = patch?.hunks.flatMap((hunk) => ['…', ...hunk.lines]).slice(1) ?? []
    const shown = lines.slice(0, MAX_LINES).map((line) => shorten(line, MAX_LINE))
    edit.lines = lines.length > MAX_LINES ? [...shown, '…'] : shown
  }
}

function authorOf({ settings }: View, origin: string): { name: string; email: string } {
  return {
    name: `Lawspeaker (${settings.title.replace(/[<>]/g, '')})`,
    email: `lawspeaker@${new URL(origin).hostname}`,
  }
}

/** A file with no bytes given is deleted. */
async function writeCommit(
  clone: Clone,
  folder: string,
  files: Map<string, Uint8Array | undefined>,
  message: string,
  { name, email }: { name: string; email: string },
): Promise<string> {
  const { git, repository, tip } = clone
  const changes: Blobs = new Map()
  for (const [path, blob] of files)
    changes.set(folder ? `${folder}/${path}` : path, blob ? await git.writeBlob({ ...repository, blob }) : null)
  const tree = (await changeTree(clone, tip, changes)) as string
  const author = { name, email, timestamp: Math.floor(Date.now() / 1000), timezoneOffset: 0 }
  return git.writeCommit({
    ...repository,
    commit: { message, tree, parent: tip ? [tip] : [], author, committer: author },
  })
}
