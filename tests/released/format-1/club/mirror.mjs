// Keeps FILE equal to a ruleset's dataset: node mirror.mjs SERVER RULESET FILE
import { readFile, rename, rm, writeFile } from 'node:fs/promises'

const [server, ruleset, file] = process.argv.slice(2)

async function get(route) {
  const response = await fetch(`${server.replace(/\/+$/, '')}/api/v1/rulesets/${encodeURIComponent(ruleset)}/${route}`)
  if (response.ok) return response.json()
  // A proxy's error page has no detail.
  const problem = await response.json().catch(() => null)
  const message = problem?.detail ?? `The server answered ${response.status} ${response.statusText}.`
  throw Object.assign(new Error(message), { status: response.status })
}

async function update() {
  const dataset = JSON.parse(await readFile(file, 'utf8'))
  if (!dataset?.rulings) throw new Error(`${file} is not a dataset.`)
  const changes = await get(`changes?since=${dataset.sequence}&head=${dataset.head}`)
  for (const [list, upserts] of Object.entries(changes.upserts)) {
    // A Map keeps a known id in its place, and puts a new one at the end.
    const items = new Map([...(dataset[list] ?? []), ...upserts].map((item) => [item.id, item]))
    for (const id of changes.removals[list]) items.delete(id)
    dataset[list] = changes.order[list]?.map((id) => items.get(id)) ?? [...items.values()]
  }
  return { ...dataset, sequence: changes.sequence, head: changes.head, ruleset: changes.ruleset, release: null }
}

async function save(dataset) {
  // A rename within one folder is atomic, so no reader sees half a file.
  const temporary = `${file}.${process.pid}.tmp`
  try {
    await writeFile(temporary, `${JSON.stringify(dataset, null, 2)}\n`, { flush: true })
    await rename(temporary, file)
  } finally {
    await rm(temporary, { force: true })
  }
}

try {
  if (!file) throw new Error('Usage: node mirror.mjs SERVER RULESET FILE')
  const updated = await update().catch((error) => {
    // Start afresh if there is no file yet, or the server has another history.
    if (error.code !== 'ENOENT' && error.status !== 409) throw error
  })
  const dataset = updated ?? (await get('dataset'))
  await save(dataset)
  console.log(`${updated ? 'Updated' : 'Downloaded'} ${file}, now at sequence ${dataset.sequence}.`)
} catch (error) {
  console.error(error.cause?.message ? `${error.message}: ${error.cause.message}` : error.message)
  process.exitCode = 1
}
