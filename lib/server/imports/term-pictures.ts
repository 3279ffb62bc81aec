import type { Warning } from '../../domain/imports/entry'
import type { RegisterDraft } from '../../domain/imports/register-draft'
import type { FileTerm } from '../../domain/imports/terms'
import { indexBy } from '../../domain/index-by'
import { memoiseWeakly } from '../../domain/memoise'
import { msg } from '../../domain/messages/message'
import { Refusal } from '../../domain/refusal'
import { isPictureOrAddress } from '../../domain/register/items'
import { shorten } from '../../domain/text'
import type { StoredPicture } from '../../formats/picture'
import { toStoredPicture } from '../../formats/picture'
import type { TermReading } from '../../formats/terms/read-terms'
import { reportProgress } from '../progress'
import type { LeftOut } from './read-files'

/** The picture files that came with a list of terms, by their paths. */
export type TermPictures = ReadonlyMap<string, StoredPicture>

/** Makes each photo fit to publish. One that cannot be read is listed among those that are left out. */
export async function readTermPictures(
  photos: { name: string; bytes: Uint8Array }[],
  leftOut: LeftOut[],
): Promise<TermPictures> {
  const pictures = new Map<string, StoredPicture>()
  for (const [index, { name, bytes }] of photos.entries()) {
    reportProgress('reading', index, photos.length)
    try {
      pictures.set(name, await toStoredPicture(bytes, 'term'))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      leftOut.push({ name, reason: error.detail })
    }
  }
  return pictures
}

function fileNameOf(path: string): string {
  return path.replace(/^.*[\\/]/, '').toLowerCase()
}

/**
 * Gives each listed term the file that it names. A picture that is neither such a file nor an https address is dropped,
 * with a warning.
 */
export function withPictures(reading: TermReading, pictures: TermPictures): TermReading {
  if (reading.terms.every(({ picture }) => !picture)) return reading
  const warnings: Warning[] = []
  const terms = reading.terms.map((term): FileTerm => {
    if (!term.picture) return term
    const [path, ...others] = pathsByName(pictures).get(fileNameOf(term.picture)) ?? []
    const meant =
      others.length === 0
        ? path
        : [path, ...others].find((other) => other?.endsWith(term.picture ?? '') || term.picture?.endsWith(other ?? ''))
    const isAddress = term.picture.startsWith('https:') && isPictureOrAddress(term.picture)
    const picture = pictures.get(meant ?? '')?.name ?? (isAddress ? term.picture : undefined)
    if (!picture)
      warnings.push({ line: term.line, message: msg('import.pictureNotFound', { picture: shorten(term.picture, 80) }) })
    return { ...term, picture }
  })
  return { ...reading, terms, warnings: [...reading.warnings, ...warnings] }
}

const pathsByName = memoiseWeakly((pictures: TermPictures) => indexBy(pictures.keys(), (path) => [fileNameOf(path)]))

/** Gives each file that no list names to the term whose id or name it is called. Gives the files that fit none. */
export function attachByName(draft: RegisterDraft, pictures: TermPictures, listed: FileTerm[]): LeftOut[] {
  const named = new Set(listed.map(({ picture }) => picture))
  return [...pictures].flatMap(([path, { name: picture }]) => {
    if (named.has(picture)) return []
    const stem = path.replace(/^.*[\\/]|\.\w+$/g, '')
    const term = draft.termWithId(stem) ?? draft.termLike(stem)
    if (!term || term.isRemoved) return { name: path, reason: msg('import.pictureOfNoTerm') }
    if (term.picture !== picture) draft.put('terms', { ...term, picture })
    return []
  })
}
