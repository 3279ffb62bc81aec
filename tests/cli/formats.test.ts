import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { newInstallation } from '../support/installation'

// Each folder is what one version of the backup format wrote. None is ever edited or removed.
test.each(readdirSync('tests/released'))('what %s stored still opens, whole', async (format) => {
  const stored = (name) => `tests/released/${format}/${name}`
  const [dataset, release] = ['dataset.json', 'release.json'].map((name) => readFileSync(stored(name), 'utf8'))
  const { ruleset, rulings, errata, head } = JSON.parse(dataset)
  const exported = (site, ...more) =>
    site.cli.run(['export', '--ruleset', ruleset.slug, ...more]).then(({ stdout }) => stdout)

  const site = await newInstallation()
  expect(await site.cli.json(['restore', stored('backup.tar.gz')])).toMatchObject({ damage: [], heads: [{ head }] })
  // A later version may add fields to the dataset, but a release keeps its bytes.
  expect(JSON.parse(await exported(site))).toMatchObject(JSON.parse(dataset))
  expect(await exported(site, '--release', 'One')).toBe(release)

  const other = await newInstallation()
  await other.cli.json(['import', stored('dataset.json'), '--ruleset', ruleset.slug, '--adopt'])
  const said = ({ id, question, answer, citations, status }) => ({ id, question, answer, citations, status })
  expect(JSON.parse(await exported(other))).toMatchObject({ rulings: rulings.map(said), errata })
})
