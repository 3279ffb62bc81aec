import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { zipSync } from 'fflate'
import type { StoredPicture } from '../picture'

export interface Site {
  copy: string
  dataset: string
  madeAt: string
  language: string
  pictures: StoredPicture[]
  /** The folder with the built reader, which draws the pages. */
  assets: string
}

export async function toSiteZip(site: Site): Promise<Uint8Array> {
  return zipSync(await toSiteFiles(site), { level: 4 })
}

/** A static site's files, by path. Its data is a script, because a page that is opened from disk cannot fetch a file. */
export async function toSiteFiles({
  copy,
  dataset,
  madeAt,
  language,
  pictures,
  assets,
}: Site): Promise<Record<string, Uint8Array>> {
  await import(pathToFileURL(join(assets, 'reader.js')).href)
  const files: Record<string, Uint8Array> = {
    'dataset.json': Buffer.from(dataset),
    'copy.js': Buffer.from(`globalThis.lawspeakerCopy = ${JSON.stringify([copy, madeAt])}\n`),
  }
  for await (const [path, html] of lawspeakerReader.sitePages(
    lawspeakerReader.readCopy(copy, { kind: 'site', madeAt }),
    language,
  ))
    files[path] = Buffer.from(html)
  for (const { name, bytes } of pictures) files[`pictures/${name}`] = bytes
  for (const name of await readdir(assets))
    if (name !== 'sw.js' && !name.startsWith('messages.')) files[`assets/${name}`] = await readFile(join(assets, name))
  return files
}
