import { diffLines } from 'diff'
import { unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { builderId } from '@/lib/formats/builder/ids'
import { patchCatalogues } from '@/lib/server/builder/patch-catalogues'
import { nameRelease } from '@/lib/server/releases/name-release'
import { catalogueFiles, POTTERS } from '../support/builder'
import { buildingClub } from '../support/building'
import { file, refusal } from '../support/club'

const OX = `<?xml version="1.0" encoding="UTF-8"?>
<catalogue name="Smiths revision='7' 🔨" id="smiths" revision = '9' gameSystemId="kilns" gameSystemRevision="3">
  <!-- <selectionEntry id="ox"/> -->
  <selectionEntries>
    <selectionEntry id="hammer" name="Steam Hammer" type="unit">
      <comment><![CDATA[<infoLinks>]]> &apos;</comment>
      <costs>
        <cost value="1"/>
      </costs>
    </selectionEntry>
    <selectionEntry id="ox" name="Iron Ox > all" type="unit"/>
  </selectionEntries>
</catalogue>
`.replace('Iron Ox > all"', 'Iron Ox" page="a > b"')

async function patching(smiths = OX) {
  const club = await buildingClub()
  const folder = new Map(catalogueFiles().map(({ name, bytes }) => [name, String(bytes)])).set('smiths.cat', smiths)
  async function patch(options = {}) {
    const files = [...folder].map(([name, text]) => file(text, name))
    const { report } = await patchCatalogues(club.bo, { ruleset: club.ruleset, files, ...options })
    for (const { name, text } of report.files) if (text !== null) folder.set(name, text)
    return report
  }
  const retire = (...numbers) =>
    club.enact(numbers.map((number) => ({ kind: 'obsolete', ruling: club.id(number), reason: 'Gone.' })))
  return { club, folder, patch, retire }
}
const outcomes = ({ files }) => files.map(({ outcome }) => outcome)

test('links get the file’s own layout, and only they and the revision differ', async () => {
  const { folder, patch } = await patching()
  expect(outcomes(await patch())).toEqual(['unchanged', 'changed', 'changed', 'created'])
  const marked = diffLines(OX, folder.get('smiths.cat').replace(/ (id|targetId)="\w{4}-[\w-]+"/g, ''))
    .flatMap(({ added, removed, value }) => (added || removed ? value.replace(/^(?=.)/gm, added ? '+' : '-') : []))
    .join('')
  expect(
    marked.replace(/Rulings \(.*?\)/, 'Rulings'),
  ).toBe(`-<catalogue name="Smiths revision='7' 🔨" id="smiths" revision = '9' gameSystemId="kilns" gameSystemRevision="3">
+<catalogue name="Smiths revision='7' 🔨" id="smiths" revision = '10' gameSystemId="kilns" gameSystemRevision="3">
+      <infoLinks>
+        <infoLink name="FAQ (Steam Hammer)" hidden="false" type="infoGroup"/>
+      </infoLinks>
-    <selectionEntry id="ox" name="Iron Ox" page="a > b" type="unit"/>
+    <selectionEntry id="ox" name="Iron Ox" page="a > b" type="unit">
+      <infoLinks>
+        <infoLink name="FAQ (Iron Ox)" hidden="false" type="infoGroup"/>
+      </infoLinks>
+    </selectionEntry>
+  <catalogueLinks>
+    <catalogueLink name="Rulings" type="catalogue"/>
+  </catalogueLinks>
`)
})

test.each([
  ['as the builders write it', OX],
  ['with a byte order mark and CRLF', `\ufeff${OX.replaceAll('\n', '\r\n')}`],
  ['with tabs and no last line end', OX.replaceAll('  ', '\t').trimEnd()],
  ['on one line', OX.replace(/\n */g, '')],
])('a file %s is patched once, and is as it was when its rulings retire', async (_form, xml) => {
  const { club, folder, patch, retire } = await patching(xml)
  await patch()
  const patched = folder.get('smiths.cat')
  expect([patched.match(/<infoLink /g).length, /(?<!\r)\n/.test(patched)]).toEqual([2, /(?<!\r)\n/.test(xml)])
  await club.bring([...folder].map(([name, text]) => file(text, name)))
  expect(new Set(outcomes(await patch()))).toEqual(new Set(['unchanged']))

  await retire(4, 5, 6, 7, 8, 9)
  const { files, links } = await patch()
  expect([links, files[2].removed, files[3].outcome]).toEqual([0, 2, 'changed'])
  expect([folder.get('smiths.cat'), folder.get('potters.cat')]).toEqual([
    xml.replace("'9'", "'11'"),
    POTTERS.replace('revision="1"', 'revision="3"'),
  ])
})

test('a link that was made by hand is neither doubled nor removed', async () => {
  const { club, folder, patch, retire } = await patching()
  const link = `<infoLink id="mine" type="infoGroup" targetId="${builderId(await club.view(), 'term', 'iron-ox')}"/>`
  folder.set('smiths.cat', OX.replace('type="unit"/>', `type="unit"><infoLinks>${link}</infoLinks></selectionEntry>`))
  expect((await patch()).files[2].added).toBe(1)
  await retire(6, 8, 9)
  await patch()
  expect(folder.get('smiths.cat').match(/<(infoLink|catalogueLink) id="\w{4}/g)).toEqual([
    '<infoLink id="mine',
    expect.stringContaining('catalogueLink'),
  ])
})

test('the library’s revision rises with each change, also back to an older release', async () => {
  const { club, patch } = await patching()
  await nameRelease(club.bo, { ruleset: club.ruleset, name: 'Old' })
  await club.enact(club.amend(8, 'Yes.'))
  const first = (await patch()).files[3]
  expect((await patch({ release: 'Old' })).files.slice(2)).toMatchObject([
    { outcome: 'unchanged' },
    { outcome: 'changed', revision: first.revision + 1 },
  ])
  expect(first.text).not.toMatch(/<publication [^>]*hidden/)
})

test('what cannot be patched is named, and a zip comes back with its paths', async () => {
  const { club } = await patching()
  const [system, potters] = catalogueFiles()
  const other = (id) => OX.replace('id="smiths"', `id="${id}"`)
  const members = {
    'data/kilns.gst': system.bytes,
    'data/potters.cat': potters.bytes,
    'data/wide.cat': Buffer.from(`\ufeff${other('wide')}`, 'utf16le'),
    'data/packed.catz': zipSync({ 'a.cat': Buffer.from(other('packed')) }),
    'data/old.cat': Buffer.from(other('old').replace('<catalogue ', '<catalogue battleScribeVersion="1.15" ')),
    'data/chess.cat': Buffer.from(other('chess').replace('"kilns"', '"chess"')),
    'package.json': Buffer.from('{}'),
  }
  const run = (files) => patchCatalogues(club.bo, { ruleset: club.ruleset, files, asZip: true })
  const { report, zip } = await run([{ name: 'all.zip', bytes: zipSync(members) }])
  expect(report.files.flatMap(({ reason }) => reason?.match(/UTF-8|zipped|schema 2|another game/) ?? [])).toEqual([
    'UTF-8',
    'zipped',
    'schema 2',
    'another game',
  ])
  expect(report.notGiven).toEqual([expect.stringContaining('Smiths')])
  const back = unzipSync(zip.bytes)
  expect([Buffer.from(back['data/wide.cat']), Object.keys(back).filter((name) => !members[name])]).toEqual([
    members['data/wide.cat'],
    [expect.stringMatching(/^data\/Rulings .*\.cat$/)],
  ])

  await expect(run([potters, file(OX.slice(0, 400), 'cut.cat')])).rejects.toMatchObject(refusal('invalid', 'cut.cat'))
  await expect(run([file('Hello', 'notes.txt')])).rejects.toMatchObject(refusal('invalid', 'no catalogue'))
})
