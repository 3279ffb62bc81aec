import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'

export function corpusPath(name) {
  const path = resolve(process.env.LAWSPEAKER_CORPUS ?? '', name)
  if (!process.env.LAWSPEAKER_CORPUS || !existsSync(path)) {
    throw new Error(`Set LAWSPEAKER_CORPUS to the folder that holds ${name}.`)
  }
  return path
}

/** The rows of a tab-separated file, without its heading. */
export function rowsOf(path) {
  const lines = readFileSync(path, 'utf8').trim().split('\n')
  return lines.slice(1).map((line) => line.split('\t'))
}
