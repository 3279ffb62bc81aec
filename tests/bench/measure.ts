import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished } from 'vitest'
import { requireProgram } from '../../scripts/system-program.mjs'

const WRK = `local paths, all, i, run = {}, {}, 0, ""
function init(args) run = args[2]
  for path in io.lines(args[1]) do paths[#paths + 1] = path; all[#all + 1] = wrk.format("GET", path) end
end
function request() i = i + 1
  if run == "" then return all[i % #all + 1] end
  return wrk.format("GET", paths[i % #paths + 1] .. "?uncached=" .. run .. "-" .. i)
end
function done(s, latency) local e = s.errors
  print(string.format('{"rate":%f,"p99":%f,"errors":%d}', s.requests / s.duration * 1e6, latency:percentile(99) / 1e3,
    e.connect + e.read + e.write + e.status + e.timeout))
end`

// It keeps `process.nextTick` quick as our server does, so that the comparison does not flatter us.
const BARE = `process.nextTick(() => { globalThis.kept = require('async_hooks').executionAsyncResource() })
const bodies = new Map(JSON.parse(require('fs').readFileSync(process.argv[1])).map(([path, text]) => [path, Buffer.from(text)]))
const server = require('http').createServer(({ url }, response) => {
  const body = bodies.get(url)
  response.writeHead(200, { 'content-length': body.length }).end(body)
}).listen(0, '127.0.0.1', () => console.log(server.address().port))`

/** Visits each path once, then lets 16 connections go round them for 8 seconds. With `uncached`, no address comes twice. */
export async function underLoad(folder, url, paths, { uncached = false } = {}) {
  if (new URL(url).hostname !== '127.0.0.1') throw new Error(`Load goes only to this machine, not to ${url}.`)
  for (const path of paths) await download(url + path)
  writeFileSync(join(folder, 'wrk.lua'), WRK)
  writeFileSync(join(folder, 'paths'), paths.join('\n'))
  const { stdout } = await promisify(execFile)(
    requireProgram('wrk'),
    [
      '-t1',
      '-c16',
      '-d8s',
      '--timeout',
      '30s',
      '-s',
      'wrk.lua',
      url,
      '--',
      'paths',
      uncached ? String(Date.now()) : '',
    ],
    { cwd: folder },
  )
  const result = JSON.parse(stdout.trim().split('\n').at(-1))
  expect(result.errors).toBe(0)
  return result
}

/** A Node server that does nothing but send what these paths give. */
export async function bareCopyOf(folder, url, paths) {
  const bodies = []
  for (const path of paths) bodies.push([path, await (await fetch(url + path)).text()])
  writeFileSync(join(folder, 'bodies'), JSON.stringify(bodies))
  const child = spawn(process.execPath, ['-e', BARE, join(folder, 'bodies')])
  onTestFinished(() => void child.kill())
  return `http://127.0.0.1:${Number((await once(child.stdout, 'data'))[0])}`
}

/** Milliseconds until the last byte, uncompressed, and how many there were. */
export async function download(url, headers = {}) {
  const start = performance.now()
  const [response] = await once(get(url, { headers }), 'response')
  let bytes = 0
  for await (const chunk of response) bytes += chunk.length
  expect(response.statusCode, url).toBe(200)
  return { ms: performance.now() - start, bytes }
}

export async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

/** Resident, in MiB. */
export function memoryOf(pid) {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024
}

/** The same for a large body, by curl, since a Node client is slower than the server. */
export async function transfer(url) {
  const flags = ['--silent', '--fail', '--output', '/dev/null', '--write-out', '%{time_total}']
  return 1000 * Number((await promisify(execFile)(requireProgram('curl'), [...flags, url])).stdout)
}
