// The servers that destinations send to. Each listens on loopback, and can be made to refuse or to hang.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { dirname, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { Webhook } from 'standardwebhooks'
import { requireProgram } from '../../scripts/system-program.mjs'
import { scratchFolder } from './program'

/**
 * `mode` is 'work', 'hang' (take the request and do nothing), 'swallow' (do the work and never answer), or a status to
 * refuse with. It applies to the requests whose address matches `only`.
 */
export async function peer(handle) {
  const state = { mode: 'work', only: /./, headers: {}, requests: 0, held: 0, url: '', close }
  const server = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => null)
    if (!body) return
    state.requests++
    const mode = state.only.test(request.url) ? state.mode : 'work'
    if (typeof mode === 'number') return void response.writeHead(mode, state.headers).end()
    const answer = mode === 'hang' ? null : await handle(request, body)
    if (mode === 'work') response.writeHead(answer.status, answer.headers).end(answer.body)
    else state.held++
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  state.url = `http://127.0.0.1:${server.address().port}`
  function close() {
    server.close()
    server.closeAllConnections()
  }
  return state
}

export const GIT_TOKEN = 'token-for-the-repository'

/** Git's own HTTP server before a bare repository, which takes one token. */
export async function gitServer() {
  const program = requireProgram('git')
  const root = scratchFolder()
  const bare = join(root, 'faq.git')
  const env = { PATH: process.env.PATH, HOME: root, GIT_CONFIG_NOSYSTEM: '1' }
  const run = (cwd, ...args) =>
    execFileSync(program, ['-c', 'user.name=Eva', '-c', 'user.email=eva@club.example', ...args], {
      cwd,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 2 ** 28,
    })
  run(root, 'init', '--bare', '--initial-branch=main', bare)
  const git = (...args) => run(bare, ...args)
  git('config', 'receive.denyNonFastForwards', 'true')
  git('config', 'receive.fsckObjects', 'true')

  const server = await peer(async ({ url, method, headers }, body) => {
    if (!atob(headers.authorization?.slice('Basic '.length) ?? '').endsWith(`:${GIT_TOKEN}`)) return { status: 401 }
    const [path, query = ''] = url.split('?')
    const cgi = {
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: '1',
      REMOTE_USER: 'club',
      PATH_INFO: path,
      QUERY_STRING: query,
      REQUEST_METHOD: method,
      CONTENT_TYPE: headers['content-type'] ?? '',
    }
    const backend = spawn(program, ['http-backend'], { env: { ...env, ...cgi }, stdio: ['pipe', 'pipe', 'ignore'] })
    backend.stdin.on('error', () => {}).end(body)
    const output = await buffer(backend.stdout)
    const end = output.indexOf('\r\n\r\n')
    const { Status = '200', ...head } = Object.fromEntries(
      String(output.subarray(0, end))
        .split('\r\n')
        .map((line) => line.split(': ')),
    )
    return { status: Number.parseInt(Status, 10), headers: head, body: output.subarray(end + 4) }
  })
  const lines = (text) => text.split('\n').filter(Boolean)
  const { close } = server
  return Object.assign(server, {
    address: `${server.url}/faq.git`,
    bare,
    git,
    /** The subjects of a branch's commits, oldest first. */
    log: (branch = 'main') =>
      git('branch', '--list', branch) ? lines(git('log', '--reverse', '--format=%s', branch)) : [],
    files: (branch = 'main') => lines(git('ls-tree', '-r', '--name-only', branch)),
    read: (path, branch = 'main') => git('show', `${branch}:${path}`),
    /** Commits as a member of the club would. A text of null deletes the file. */
    commit(message, files) {
      const copy = join(root, 'copy')
      rmSync(copy, { recursive: true, force: true })
      run(root, 'clone', bare, copy)
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(copy, path)), { recursive: true })
        if (text === null) rmSync(join(copy, path))
        else writeFileSync(join(copy, path), text)
      }
      run(copy, 'add', '--all')
      run(copy, 'commit', '--message', message)
      run(copy, 'push', 'origin', 'HEAD:main')
    },
    close() {
      close()
      rmSync(root, { recursive: true, force: true })
    },
  })
}

export const SIGNING_SECRET = `whsec_${btoa('thirty-two bytes for the tests!!')}`

/** Checks each request with the specification's own library, and keeps those that pass. */
export async function webhookReceiver() {
  const received = []
  const server = await peer(({ headers }, body) => {
    try {
      const payload = new Webhook(server.secret).verify(String(body), headers)
      received.push({
        id: headers['webhook-id'],
        since: Number(headers['lawspeaker-since']),
        payload,
        text: String(body),
      })
      return { status: 204 }
    } catch {
      return { status: 401 }
    }
  })
  return Object.assign(server, {
    address: `${server.url}/hook`,
    secret: SIGNING_SECRET,
    received,
    /** The rulings of a follower that applies each id once. It throws at a gap. */
    mirror() {
      const rulings = new Map()
      let sequence = 0
      for (const { since, payload } of new Map(received.map((one) => [one.id, one])).values()) {
        if (since !== sequence) throw new Error(`It has ${sequence}, and got what follows ${since}.`)
        for (const ruling of payload.upserts.rulings) rulings.set(ruling.id, ruling)
        for (const id of payload.removals.rulings) rulings.delete(id)
        sequence = payload.sequence
      }
      return [...rulings.values()]
    },
  })
}
