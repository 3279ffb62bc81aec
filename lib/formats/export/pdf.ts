import { resolve } from 'node:path'
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler'
import { t } from '@/lib/domain/messages/message'
import type { StoredPicture } from '../picture'
import type { Book } from './book'
import { missingLetters } from './missing-letters'
import { TEMPLATE } from './pdf-template'

/** Typesets a `Book`, given as JSON. It reaches the template as data, so no ruling's text is ever read as markup. */
export function toPdf(book: string, pictures: StoredPicture[] = []): Uint8Array {
  const compiler = NodeCompiler.create()
  try {
    // These files exist only in the compiler's memory, below the folder that it takes as its root.
    for (const { name, bytes } of pictures) compiler.mapShadow(resolve(name), Buffer.from(bytes))
    const compiled = compiler.compile({ mainFileContent: TEMPLATE, inputs: { book: withoutBoxes(compiler, book) } })
    if (!compiled.result)
      throw new Error(`The PDF could not be typeset: ${JSON.stringify(compiled.takeError()?.shortDiagnostics)}`)
    return compiler.pdf(compiled.result)
  } finally {
    // Typst's cache belongs to the process, and would keep every page of every book.
    compiler.evictCache(0)
  }
}

/** How many of the rulings concerned the first page names. */
const MAX_NAMED = 20

/** Puts a note in place of text that no font can show, and says on the first page where that is. */
function withoutBoxes(compiler: NodeCompiler, json: string): string {
  const missing = missingLetters(compiler, json)
  if (missing.length === 0) return json
  const run = new RegExp(`(?:[${missing.join('')}] ?)*[${missing.join('')}]`, 'gu')
  const { parts }: Book = JSON.parse(json)
  const ids = new Set(
    parts.flatMap(({ entries }) => entries.flatMap((entry) => (JSON.stringify(entry).match(run) ? entry.id : []))),
  )
  const gap = JSON.stringify(t('export.noFontHere')).slice(1, -1)
  const book: Book = JSON.parse(json.replace(run, () => gap))
  const named = [...ids].slice(0, MAX_NAMED).join(', ')
  return JSON.stringify({
    ...book,
    about: [...book.about, t('export.lacksFont', { count: ids.size, named, more: Math.max(0, ids.size - MAX_NAMED) })],
  })
}
