import { expect, onTestFinished, test } from 'vitest'
import { FAQ } from '../support/faq'
import { newPostgresDatabase } from '../support/postgres'
import { program } from '../support/program'

test('a server and a command start together on an empty PostgreSQL database, and see each other’s work', async () => {
  const cli = program({ DATABASE_URL: await newPostgresDatabase() })
  const [server] = await Promise.all([cli.serve(), cli.run(['export', '--ruleset', 'none'])])
  onTestFinished(() => server.stop())
  expect(server).toMatchObject({ signIns: [], dataFolder: null, setupUrl: expect.stringContaining('/join/') })

  const page = async () => (await fetch(`${server.url}/rulings/KILN-3`)).text()
  await cli.json(['import', '-', '--ruleset', 'kiln', '--adopt'], FAQ)
  expect(await page()).toContain('during the market step only')
  await cli.json(['import', '-', '--ruleset', 'kiln', '--adopt'], FAQ.replace('market step', 'last step'))
  expect(await page()).toContain('during the last step only')
})
