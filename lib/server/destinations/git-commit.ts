import { commitMessage } from '@/lib/domain/destinations/bulletin'
import type { GitSettings } from '@/lib/domain/destinations/settings'
import { localeOf } from '@/lib/domain/destinations/settings'
import { inLocale } from '@/lib/domain/messages/locale'
import { msg, t } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import type { View } from '../../domain/ledger/view'
import { db } from '../db/installation'
import { reportProgress } from '../progress'
import { loadScope } from '../scope'
import { hashAt } from '../views/past-view'
import { bulletinFor } from './bulletins'
import type { Destination, Edits } from './destination'
import { loadDestination } from './destination'
import { describeEdits, isCovered, isOnlyResaved } from './git-edits'
import { filesAt } from './git-files'
import type { Manifest } from './git-manifest'
import { manifestAt, manifestPath, readManifest, settingsDigest, writeManifest } from './git-manifest'
import type { Clone } from './git-remote'
import { withClone } from './git-remote'
import type { Blobs } from './git-tree'
import { changeTree, listBlobs } from './git-tree'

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
  /** The ledger entry that our files there are written from. It is left out if it stopped. */
  written?: number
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
    const found = await readManifest(clone, there.get(manifestPath(latest)))
    const remembered = await manifestIfReverted(clone, latest, { ...destination, settings }, found, order.origin)
    const manifest = remembered ?? found
    const written = new Map(Object.entries(manifest?.files ?? {}))
    const isOurs = manifest !== null && hashAt(latest, manifest.sequence) === manifest.head
    const isAsWritten = !remembered && [...written].every(([path, blob]) => there.get(path) === blob)
    const base = isOurs && manifest.settings === settingsDigest(settings) ? manifest.sequence : null
    const hasStop = base !== null && base >= order.stop
    if (hasStop && isAsWritten && !isAsked) return { commit: clone.tip, written: base, edits: null }

    // The repository is ahead of the cursor if the server died just after a push, and must not go back.
    const stop = hasStop ? base : order.stop
    reportProgress('writing')
    const files = await filesAt(latest, settings, stop, order.origin)
    const wanted = await blobsOf(clone, files)
    const differing = [...new Set([...wanted.keys(), ...written.keys()])].filter(
      (path) => there.get(path) !== wanted.get(path),
    )

    const edits: Edits = {
      files: [],
      base,
      strangeHead: manifest && !isOurs ? manifest.head : null,
      isRevert: remembered !== null && found !== null,
      importable: 0,
      leftOut: [],
      sequence: latest.sequence,
    }
    for (const path of differing) {
      const blob = there.get(path)
      if (blob === written.get(path) || (await isOnlyResaved(clone, blob, written.get(path)))) continue
      edits.files.push({ path, blob: blob ?? null, isNew: !written.has(path), lines: [], isCut: true })
    }
    if (!isCovered(edits, overwrite))
      return { commit: clone.tip, edits: await describeEdits(clone, latest, settings, edits, { ...order, stop }) }
    // A manifest that is out of step would make the next delivery take our files for an edit.
    if (differing.length === 0 && isOurs && isAsWritten && written.size === wanted.size)
      return { commit: clone.tip, written: manifest.sequence, edits: null }

    reportProgress('storing')
    const next = manifestAt(latest, settings, stop, wanted)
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
    return { commit, written: stop, edits: null }
  })
}

/**
 * Gives the manifest that we last left there, if the repository has an older one or none. Someone has then reverted our
 * commit, manifest and all, and the files would pass for untouched.
 */
async function manifestIfReverted(
  clone: Clone,
  latest: View,
  { settings, cursor, written }: Destination & { settings: GitSettings },
  found: Manifest | null,
  origin: string,
): Promise<Manifest | null> {
  if (cursor === null || written === null || (found && found.sequence >= written)) return null
  const files = await blobsOf(clone, await filesAt(latest, settings, written, origin))
  return manifestAt(latest, settings, written, files)
}

async function blobsOf({ git }: Clone, files: Map<string, Uint8Array>): Promise<Map<string, string>> {
  const blobs = new Map<string, string>()
  for (const [path, object] of files) blobs.set(path, (await git.hashBlob({ object })).oid)
  return blobs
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
