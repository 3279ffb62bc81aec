import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { expect, onTestFinished, test } from 'vitest'
import { createApi } from '@/lib/api/app'
import { buildingClub } from '../support/building'
import { removeFolder, scratchFolder } from '../support/program'

const api = createApi('operator')
const get = async (path) => (await api.request(`/api/v1/${path}`)).text()

test('the reference has every route, and loads nothing from elsewhere', async () => {
  const page = await get('reference')
  const { paths } = JSON.parse(await get('openapi.json'))
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `<b>${method.toUpperCase()}</b> ${path}<`),
  )
  expect(routes.filter((route) => !page.includes(route))).toEqual([])
  expect(page.match(/<script|(?:src|href)="(?:https?:)?\/\/|\bundefined\b|\[object/g)).toBeNull()
  const ids = page.match(/ id="[^"]*"/g)
  expect(new Set(ids).size).toBe(ids.length)
})

test('the published types fit a real dataset and its changes, and catch a mistake', async () => {
  const { ruleset } = await buildingClub()
  const folder = scratchFolder()
  onTestFinished(() => removeFolder(folder))
  writeFileSync(join(folder, 'dataset.d.ts'), await get('dataset.d.ts'))
  writeFileSync(
    join(folder, 'tool.ts'),
    `import type { Changes, Dataset, Ruling } from './dataset'
    const dataset: Dataset = ${await get(`rulesets/${ruleset}/dataset`)}
    const changes: Changes = ${await get(`rulesets/${ruleset}/changes?since=0`)}
    const rulings: Ruling[] = [...dataset.rulings, ...changes.upserts.rulings]
    rulings.map(({ answer, status }) => [answer.markdown.length, status === 'retired'])
    rulings.map(({ question }) => question.length)`,
  )
  const errors = ts.getPreEmitDiagnostics(
    ts.createProgram([join(folder, 'tool.ts')], { strict: true, types: [], lib: ['lib.es2020.d.ts'] }),
  )
  expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '))).toEqual([
    expect.stringContaining('"retired"'),
    "'question' is possibly 'null'.",
  ])
})
