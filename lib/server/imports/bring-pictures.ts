import { hasPublishedPicture, picturesIn } from '../../domain/ledger/pictures'
import type { View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import { withoutLostDiagrams } from '../../domain/richtext/map'
import type { Db } from '../db/installation'
import { holdersOf, loadPicture } from '../pictures/store'
import { loadRulesetView } from '../views/load-view'
import type { ReadFile } from './read-files'
import type { OpenFile } from './recall'

/**
 * Gives the pictures that the files name and the ruleset can have: its own, those in the files, and the public ones of
 * this installation. An export names its pictures without holding them.
 */
export async function gatherPictures(tx: Db, view: View, opened: OpenFile[]): Promise<Map<string, Uint8Array | null>> {
  const gathered = new Map<string, Uint8Array | null>(
    opened.flatMap(({ pictures = [] }) => pictures.map(({ name, bytes }) => [name, bytes])),
  )
  for (const name of new Set(opened.flatMap(namedIn))) {
    for (const { id, slug } of gathered.has(name) ? [] : await holdersOf(tx, name)) {
      const holder = slug === view.slug ? null : (await loadRulesetView(tx, slug)).view
      if (!holder) gathered.set(name, null)
      else if (!holder.isPrivate && hasPublishedPicture(holder, name))
        gathered.set(name, await loadPicture(tx, id, name))
    }
  }
  return gathered
}

const ADDRESS = /\/pictures\/([\da-f]{64}\.(?:png|jpg))/g

function namedIn(file: OpenFile): string[] {
  if ('document' in file) return [...picturesIn(file.document.blocks)]
  const texts = 'tables' in file ? file.tables.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells)) : []
  if (file.holds === 'dataset') texts.push(JSON.stringify(file.dataset))
  return texts.flatMap((text) => [...text.matchAll(ADDRESS)].map(([, name = '']) => name))
}

/** Leaves the description of each diagram whose picture is not to be had, and warns of that. */
export function dropLostDiagrams(file: ReadFile, has: (picture: string) => boolean): void {
  for (const entry of file.entries) {
    if ([...picturesIn([entry.answer, entry.note])].every(has)) continue
    entry.answer = withoutLostDiagrams(entry.answer, has)
    entry.note &&= withoutLostDiagrams(entry.note, has)
    file.warnings.push({ line: entry.line, message: msg('import.pictureNotInFile') })
  }
}
