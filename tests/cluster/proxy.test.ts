import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, readFileSync, writeFileSync } from 'node:fs'
import { request } from 'node:https'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import WebSocket from 'ws'
import { db } from '@/lib/server/db/installation'
import { hashPassword } from '@/lib/server/members/credentials'
import { freePort, requireProgram } from '../../scripts/system-program.mjs'
import { equippedClub, newInstallation } from '../support/installation'

test('behind nginx with the manual’s settings: TLS, secure cookies, the socket, the true client, and a cache of the public side', async () => {
  const site = await newInstallation('PostgreSQL')
  const club = await site.within(async () => {
    const own = await equippedClub()
    await db().person.update({
      where: { id: own.ada.id },
      data: { passwordHash: await hashPassword('a long enough password') },
    })
    return own
  })
  const [port, appPort, { folder }] = [await freePort(), await freePort(), site]
  const origin = `https://127.0.0.1:${port}`
  const server = await site.serve({ LAWSPEAKER_URL: origin, LAWSPEAKER_TRUST_PROXY: '1' }, '--port', String(appPort))

  chmodSync(folder, 0o755)
  const certificate =
    '-x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1'
  execFileSync(requireProgram('openssl'), ['req', ...certificate.split(' ')], { cwd: folder, stdio: 'ignore' })
  const settings = /```nginx\n([^`]+)/
    .exec(readFileSync('docs/reference/hosting.md', 'utf8'))[1]
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('127.0.0.1:3000', `127.0.0.1:${appPort}`)
    .replace(/\/etc\/letsencrypt\/live\/[^/]+|\/var\/cache/g, folder)
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((name) => `${name}_temp_path ${folder}/${name};`)
    .join('')
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid ${folder}/pid; events {} http { access_log off; ${temporary} ${settings} }`,
  )
  const nginx = spawn(requireProgram('nginx'), ['-e', 'stderr', '-c', join(folder, 'nginx.conf')], { stdio: 'ignore' })
  onTestFinished(() => nginx.kill() && once(nginx, 'exit'))

  const ca = readFileSync(join(folder, 'fullchain.pem'))
  const send = async (path, headers = {}, body = undefined) => {
    const [response] = await once(
      request(origin + path, { ca, headers, method: body ? 'POST' : 'GET' }).end(body),
      'response',
    )
    return { status: response.statusCode, headers: response.headers, text: await text(response) }
  }
  const cookiesOf = ({ headers }) => headers['set-cookie'].map((cookie) => cookie.split(';')[0]).join('; ')
  const signIn = async (password, more = {}) => {
    const csrf = await send('/api/auth/csrf')
    const fields = new URLSearchParams({ ...JSON.parse(csrf.text), email: club.ada.email, password, json: 'true' })
    return send(
      '/api/auth/callback/credentials',
      { origin, cookie: cookiesOf(csrf), 'content-type': 'application/x-www-form-urlencoded', ...more },
      String(fields),
    )
  }
  await expect.poll(() => send('/healthz').then(({ status }) => status, String), { timeout: 20_000 }).toBe(200)

  const signedIn = await signIn('a long enough password')
  expect(signedIn.headers['set-cookie'].at(-1)).toMatch(
    /^__Secure-next-auth\.session-token=.*; HttpOnly; Secure; SameSite=Lax$/,
  )
  const cookie = cookiesOf(signedIn)
  expect((await send('/desk/account', { cookie })).text).toContain(club.ada.email)
  expect((await send('/desk/account')).status).toBe(307)
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/desk/live`, { ca, headers: { origin, cookie } })
  await once(socket, 'open')
  socket.terminate()

  const guesses = []
  for (let n = 0; n < 6; n++)
    guesses.push((await signIn('wrong', { 'x-forwarded-for': `192.0.2.${n}` })).text.includes('Too%20many'))
  expect(guesses).toEqual([false, false, false, false, false, true])

  const paths = [`/rulings/${club.id(1)}`, `/api/v1/rulesets/${club.ruleset}/dataset`]
  for (const path of paths) await send(path, { cookie })
  await server.stop('SIGKILL')
  const statuses = await Promise.all(
    [...paths, '/desk/account'].map(async (path) => (await send(path, { cookie })).status),
  )
  expect(statuses).toEqual([200, 200, 502])
})
