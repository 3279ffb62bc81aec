import { msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of that path is a file, not a folder',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
}

/** Runs a file operation, and puts its failure in words. `doing` reads like "read faq.txt". */
export async function withFile<Result>(doing: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    throw new Refusal('invalid', msg('cli.cannot', { doing, code: CAUSES[code] ?? message }))
  }
}
