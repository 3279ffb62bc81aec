import { msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'

/** Runs `work`, and turns its failure into a refusal that says why `path` cannot be read. */
export function whileReading<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  return work().catch((error) => refuse('read', path, error))
}

export function whileWriting<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  return work().catch((error) => refuse('write', path, error))
}

function refuse(action: 'read' | 'write', path: string, { code = '', message }: NodeJS.ErrnoException): never {
  throw new Refusal('invalid', msg('cli.fileFailed', { action, path, code, message }))
}
