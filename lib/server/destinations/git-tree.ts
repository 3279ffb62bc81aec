// Reading and changing the files of a commit, with no working copy.

import type { TreeEntry } from 'isomorphic-git'
import { indexBy } from '@/lib/domain/index-by'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import type { Clone } from './git-remote'

const SYMBOLIC_LINK = '120000'

/** Git's id of each file, by its path. In a change, null deletes the file. */
export type Blobs = Map<string, string | null>

/** Lists the files below a folder of the branch's latest commit, by their paths from there. */
export async function listBlobs({ git, repository, tip }: Clone, folder: string): Promise<Map<string, string>> {
  const blobs = new Map<string, string>()
  const prefix = folder && `${folder}/`
  const visit = async (oid: string, above: string): Promise<void> => {
    for (const entry of (await git.readTree({ ...repository, oid })).tree) {
      const path = above + entry.path
      const isNear = prefix.startsWith(`${path}/`) || path.startsWith(prefix)
      if (entry.type === 'tree' && isNear) await visit(entry.oid, `${path}/`)
      else if (entry.type === 'blob' && path.startsWith(prefix)) blobs.set(path.slice(prefix.length), entry.oid)
    }
  }
  if (tip) await visit(tip, '')
  return blobs
}

export async function readBlob({ git, repository }: Clone, oid: string): Promise<Uint8Array> {
  return (await git.readBlob({ ...repository, oid })).blob
}

/** Gives the tree of `oid` with these changes, and every other entry as it was. Null if nothing is left in it. */
export async function changeTree(clone: Clone, oid: string | null, changes: Blobs): Promise<string | null> {
  const { git, repository } = clone
  const before = oid ? (await git.readTree({ ...repository, oid })).tree : []
  const entries = new Map<string, TreeEntry>(before.map((entry) => [entry.path, entry]))
  for (const [name, some] of indexBy(changes, ([path]) => path.split('/', 1))) {
    const old = entries.get(name)
    const type = changes.has(name) ? 'blob' : 'tree'
    if (old && (old.type !== type || old.mode === SYMBOLIC_LINK))
      throw new Refusal('conflict', msg('git.inTheWay', { name }))
    const inner: Blobs = new Map(some.map(([path, blob]) => [path.slice(name.length + 1), blob]))
    const now = type === 'blob' ? changes.get(name) : await changeTree(clone, old?.oid ?? null, inner)
    if (now) entries.set(name, { path: name, type, oid: now, mode: type === 'blob' ? '100644' : '040000' })
    else entries.delete(name)
  }
  return entries.size > 0 ? git.writeTree({ ...repository, tree: [...entries.values()] }) : null
}
