import fs from 'node:fs'

/** Makes the names in a folder last through a power cut; given a file, its contents. Windows allows no such call. */
export function syncFolder(path: string): void {
  if (process.platform === 'win32') return
  const handle = fs.openSync(path, 'r')
  try {
    fs.fsyncSync(handle)
  } finally {
    fs.closeSync(handle)
  }
}
