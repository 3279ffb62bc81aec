import { existsSync } from 'node:fs'
import { resolve } from 'node:path'

export function corpusPath(name) {
  const path = resolve(process.env.LAWSPEAKER_CORPUS ?? '', name)
  if (!process.env.LAWSPEAKER_CORPUS || !existsSync(path)) {
    throw new Error(`Set LAWSPEAKER_CORPUS to the folder that holds ${name}.`)
  }
  return path
}
