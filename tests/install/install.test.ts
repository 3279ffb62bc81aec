import { execFile } from 'node:child_process'
import { cpSync, existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { readEnvironment } from '@/lib/web/startup/environment'
import { ordinaryUser } from '../../scripts/system-program.mjs'
import { FAQ } from '../support/faq'
import { program, removeFolder, scratchFolder } from '../support/program'

const exec = async (command, args, options = {}) =>
  (await promisify(execFile)(command, args, { maxBuffer: 1e8, ...options })).stdout.trim()

/** A folder outside the checkout, and how to run things there as someone who is not root. */
async function home() {
  const [folder, user] = [scratchFolder(), ordinaryUser()]
  onTestFinished(() => removeFolder(folder))
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV$|VITEST)/i.test(name))
  const env = {
    ...Object.fromEntries(inherited),
    HOME: folder,
    npm_config_registry: await exec('npm', ['config', 'get', 'registry']),
  }
  return {
    folder,
    as: { ...user, cwd: folder, env },
    handOver: () => user && exec('chown', ['-R', `${user.uid}:${user.gid}`, folder]),
  }
}

const stateOf = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${name} ${lstatSync(join(folder, name)).mtimeMs}`)

/** Serves, signs in, imports, reads, prints and backs up, and leaves `installed` as it was. */
async function doesTheMainJob({ folder, as }, bin, installed) {
  const before = stateOf(installed)
  const cli = program({ LAWSPEAKER_DATA: '' }, { bin, ...as })
  const server = await cli.serve()
  onTestFinished(() => server.stop('SIGKILL'))
  const get = async (path, headers = {}) => {
    const response = await fetch(server.url + path, { headers })
    expect(response.status, path).toBe(200)
    return response
  }
  await cli.json(['import', '-', '--ruleset', 'kiln', '--adopt'], FAQ)
  const page = await (await get('/rulings/KILN-3')).text()
  expect(page).toContain('during the market step only')
  for (const [, asset] of page.matchAll(/(?:href|src)="(\/(?:_next|assets)\/[^"]+)"/g)) await get(asset)
  expect(await (await get('/api/v1/rulesets/kiln/export?format=pdf')).text()).toMatch(/^%PDF/)

  const cookiesOf = ({ headers }) =>
    headers
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; ')
  const csrf = await get('/api/auth/csrf')
  const body = new URLSearchParams({ ...(await csrf.json()), ...server.signIns[0], json: 'true' })
  const cookie = cookiesOf(
    await fetch(`${server.url}/api/auth/callback/credentials`, {
      method: 'POST',
      body,
      headers: { cookie: cookiesOf(csrf) },
    }),
  )
  expect(await (await get('/desk/rulesets/sample/proposals/8/edit', { cookie })).text()).toContain('Submit')

  await cli.json(['backup', 'club.tar.gz'])
  expect((await cli.json(['verify'])).damage).toEqual([])
  expect(await server.stop()).toBe(0)
  expect([server.dataFolder, lstatSync(server.dataFolder).uid === 0]).toEqual([join(folder, 'lawspeaker-data'), false])
  expect(stateOf(installed)).toEqual(before)
}

async function install(place, spec) {
  await place.handOver()
  await exec('npm', ['install', '--prefix', '.', '--no-audit', '--no-fund', spec], place.as)
  await doesTheMainJob(place, join(place.folder, 'node_modules/.bin/lawspeaker'), join(place.folder, 'node_modules'))
}

test('from the tarball', async () => {
  const place = await home()
  const [{ filename }] = JSON.parse(
    await exec('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', place.folder]),
  )
  await install(place, `./${filename}`)
})

test('from a git address, as of the last commit', async () => {
  const place = await home()
  await exec('git', ['clone', '--quiet', '--bare', '--no-hardlinks', '.', join(place.folder, 'source.git')])
  await install(place, `git+file://${place.folder}/source.git`)
})

test('the image’s files, put together as the Dockerfile says', async () => {
  const place = await home()
  const [dockerfile, app] = [readFileSync('Dockerfile', 'utf8'), join(place.folder, 'app')]
  for (const [, sources, target] of dockerfile.matchAll(/^COPY --from=build (.+) (\S+)$/gm))
    for (const source of sources.replaceAll('/app/', '').split(' '))
      cpSync(source, join(app, target === './' ? source : target), { recursive: true, verbatimSymlinks: true })
  await exec('npm', /&& npm (prune[^&]+) &&/.exec(dockerfile)[1].split(' '), { cwd: app })
  await exec('sh', ['-c', /&& (rm -rf .*)/.exec(dockerfile)[1]], { cwd: app })
  expect(existsSync(join(app, 'node_modules/vitest'))).toBe(false)
  await place.handOver()
  await doesTheMainJob(place, join(app, /ln -s \/app\/(\S+)/.exec(dockerfile)[1]), app)
})

test('the compose file has no default password, keeps its data, and gives settings that the program takes', () => {
  const { services, volumes } = parse(readFileSync('docker-compose.yml', 'utf8'))
  const { app, database } = services
  const defaults = Object.entries(app.environment).map(([name, value]) => [
    name,
    value.replace(/^\$\{\w+:-(.*)\}$/, '$1'),
  ])
  expect(new URL(readEnvironment(Object.fromEntries(defaults)).databaseUrl)).toMatchObject({
    hostname: 'database',
    username: database.environment.POSTGRES_USER,
  })
  for (const password of [app.environment.PGPASSWORD, database.environment.POSTGRES_PASSWORD])
    expect(password).toMatch(/^\$\{POSTGRES_PASSWORD:\?/)
  expect([app.ports, database.ports]).toEqual([['127.0.0.1:3000:3000'], undefined])
  expect([...database.volumes, ...app.volumes].map((mount) => mount.split(':')[0])).toEqual(Object.keys(volumes))
})

test('the tarball admits the versions of Node that Prisma does', () => {
  const rangeOf = (path) => JSON.parse(readFileSync(path, 'utf8')).engines.node.replace(/\.0$/, '')
  expect(rangeOf('package.json')).toBe(rangeOf('node_modules/@prisma/client/package.json'))
})
