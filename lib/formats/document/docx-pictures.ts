import type { OfficeFile } from '../office'
import type { StoredPicture } from '../picture'
import { toStoredPicture } from '../picture'

/** Far more than an illustrated FAQ has. It bounds the time that one file takes. */
const MAX_PICTURES = 500

/** The pictures of a Word file that can be read, by the id that its body has for each. Word's own drawings cannot. */
export async function readWordPictures(file: OfficeFile): Promise<Map<string, StoredPicture>> {
  const targets = [...file.targets(file.main)].filter(([, target]) => /\.(png|jpe?g|gif|tiff?|webp)$/i.test(target))
  const wanted = new Map(targets.slice(0, MAX_PICTURES))
  const files = file.files(new Set(wanted.values()))
  const pictures = new Map<string, StoredPicture>()
  for (const [id, target] of wanted) {
    const bytes = files.get(target)
    // One that is damaged is reported with the others that are left out.
    const picture = bytes && (await toStoredPicture(bytes, 'diagram').catch(() => null))
    if (picture) pictures.set(id, picture)
  }
  return pictures
}
