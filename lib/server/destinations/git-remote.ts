// A branch of a repository elsewhere, over git's HTTP protocol.

import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import type { GitHttpResponse, HttpClient } from 'isomorphic-git'
import type { GitSettings } from '@/lib/domain/destinations/settings'
import type { Message } from '@/lib/domain/messages/message'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { oneLine, shorten } from '@/lib/domain/text'
import { refusedBy, sendRequest } from '../outgoing/request'

/** The most that a branch's latest commit may hold, packed. It is read in memory. */
const MAX_MEGABYTES = 100

type Git = typeof import('isomorphic-git').default

/** A scratch repository with the branch's latest commit. */
export interface Clone {
  git: Git
  /** What each of the library's calls takes. */
  repository: { fs: typeof fs; gitdir: string; cache: object }
  /** Null if the branch is not there yet. */
  tip: string | null
  /** Moves the branch on to a child of `tip`. It fails if the branch has moved meanwhile, and never forces. */
  push(commit: string): Promise<void>
}

export interface Remote extends GitSettings {
  token: string
}

/** Gives the commit that the branch is at, or null if it is not there. It is one small request. */
export function readTip(remote: Remote): Promise<string | null> {
  return explaining(remote, async (git) => {
    const { refs = [] } = await git.getRemoteInfo2({ ...connection(remote), protocolVersion: 1 })
    return refs.find(({ ref }) => ref === `refs/heads/${remote.branch}`)?.oid ?? null
  })
}

/** Runs `work` on a scratch copy of the branch's latest commit. */
export function withClone<Result>(remote: Remote, work: (clone: Clone) => Promise<Result>): Promise<Result> {
  return explaining(remote, async (git) => {
    const gitdir = await fs.promises.mkdtemp(join(tmpdir(), 'lawspeaker-git-'))
    const repository = { fs, gitdir, cache: {} }
    const ref = `refs/heads/${remote.branch}`
    const both = { ...repository, ...connection(remote), remote: 'origin', ref, remoteRef: ref }
    try {
      await git.init({ ...repository, bare: true })
      await git.addRemote({ ...repository, remote: 'origin', url: remote.address })
      const fetched = (await readTip(remote))
        ? await git.fetch({ ...both, singleBranch: true, depth: 1, tags: false })
        : null
      const push = async (commit: string): Promise<void> => {
        await git.writeRef({ ...repository, ref, value: commit, force: true })
        await git.push({ ...both, force: false })
      }
      return await work({ git, repository, tip: fetched?.fetchHead ?? null, push })
    } finally {
      await fs.promises.rm(gitdir, { recursive: true, force: true })
    }
  })
}

function connection({ address, user, token, branch }: Remote): {
  url: string
  http: HttpClient
  headers: Record<string, string>
} {
  const credentials = Buffer.from(`${user || 'lawspeaker'}:${token}`).toString('base64')
  const request: HttpClient['request'] = async ({ url, method, headers, body }) => {
    const bytes = body && (await buffer(Readable.from(body as AsyncIterable<Uint8Array>)))
    const reply = await sendRequest(url, { method, headers, body: bytes, megabytes: MAX_MEGABYTES })
    if (reply.status !== 200) throw refusedBy(url, reply)
    const answer = Readable.from([url.endsWith('=git-upload-pack') ? withHead(reply.body, branch) : reply.body])[
      Symbol.asyncIterator
    ]() as GitHttpResponse['body']
    return {
      url,
      statusCode: reply.status,
      statusMessage: '',
      headers: reply.headers as Record<string, string>,
      body: answer,
    }
  }
  return { url: address, http: { request }, headers: token ? { authorization: `Basic ${credentials}` } : {} }
}

/**
 * Has a server's list of branches name a default one. isomorphic-git cannot fetch from a repository that has none, as
 * when its only branch is ours. The list's first line is its length in four hex digits, a ref, a NUL and capabilities.
 */
function withHead(list: Buffer, branch: string): Buffer {
  const text = list
    .toString('latin1')
    .replace(/([\da-f]{4})([\da-f]{40} [^\0\n]+\0[^\n]*)/, (line, length: string, rest: string) => {
      const added = ` symref=HEAD:refs/heads/${branch}`
      if (rest.includes('symref=HEAD:')) return line
      return (Number.parseInt(length, 16) + added.length).toString(16).padStart(4, '0') + rest + added
    })
  return Buffer.from(text, 'latin1')
}

/** Loads the library, which most installations never need, and turns its errors into refusals. */
async function explaining<Result>(remote: Remote, work: (git: Git) => Promise<Result>): Promise<Result> {
  const { default: git } = await import('isomorphic-git')
  try {
    return await work(git)
  } catch (error) {
    const { Errors } = git
    const host = new URL(remote.address).hostname
    const refuse = (cause: Message): Refusal => new Refusal('conflict', cause)
    if (error instanceof Errors.GitPushError) {
      const said = Object.values(error.data.result.refs)
        .map((status) => status.error)
        .join(' ')
      const reason = shorten(oneLine(remote.token ? said.replaceAll(remote.token, '…') : said), 200)
      throw refuse(msg('git.pushRefused', { host, reason }))
    }
    // Of the two, the second is how the library finds that the branch has a commit that the clone lacks.
    if (error instanceof Errors.PushRejectedError || error instanceof Errors.NotFoundError)
      throw refuse(msg('git.branchMoved'))
    const isNoGit = [Errors.SmartHttpError, Errors.ParseError, Errors.EmptyServerResponseError].some(
      (kind) => error instanceof kind,
    )
    throw isNoGit ? refuse(msg('git.notARepository', { host })) : error
  }
}
