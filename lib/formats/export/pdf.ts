import { resolve } from 'node:path'
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler'
import type { StoredPicture } from '../picture'
import { TEMPLATE } from './pdf-template'

/** Typesets a `Book`, given as JSON. It reaches the template as data, so no ruling's text is ever read as markup. */
export function toPdf(book: string, pictures: StoredPicture[] = []): Uint8Array {
  const compiler = NodeCompiler.create()
  try {
    // These files exist only in the compiler's memory, below the folder that it takes as its root.
    for (const { name, bytes } of pictures) compiler.mapShadow(resolve(name), Buffer.from(bytes))
    const compiled = compiler.compile({ mainFileContent: TEMPLATE, inputs: { book } })
    if (!compiled.result)
      throw new Error(`The PDF could not be typeset: ${JSON.stringify(compiled.takeError()?.shortDiagnostics)}`)
    return compiler.pdf(compiled.result)
  } finally {
    // Typst's cache belongs to the process, and would keep every page of every book.
    compiler.evictCache(0)
  }
}
