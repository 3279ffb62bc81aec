import { randomUUID } from 'node:crypto'
import { isEqual } from '../../domain/canonical-json'
import { pathKey } from '../../domain/imports/filing'
import { type Claims, claimOf } from '../../domain/imports/missing'
import { type Corrections, KEPT_OF_FILE, type KeptOfFile, type KnownSource } from '../../domain/imports/sources'
import { indexBy } from '../../domain/index-by'
import { asJson, type Db, fromJson } from '../db/installation'
import type { Scope } from '../scope'
import type { ReadFile } from './read-files'

/** The latest first. */
export async function loadSources(tx: Db, slug: string): Promise<KnownSource[]> {
  const rows = await tx.importSource.findMany({ where: { ruleset: { slug } }, orderBy: { importedAt: 'desc' } })
  return rows.map(({ id, name, sketch, corrections, claims }) => ({
    id,
    name,
    sketch: fromJson<number[]>(sketch),
    corrections: fromJson<Corrections>(corrections),
    claims: fromJson<number[]>(claims),
  }))
}

export function claimsAmong(known: KnownSource[], files: ReadFile[]): Claims {
  const again = new Set(files.map(({ opened }) => opened.source?.known?.id))
  return {
    ofThese: new Set(known.flatMap(({ id, claims }) => (again.has(id) ? claims : []))),
    ofOthers: known.flatMap(({ id, claims }) => (again.has(id) ? [] : [claims])),
  }
}

/** Keeps each source's corrections, and which rulings it has had. It writes nothing if they are as they were. */
export async function rememberSources({ tx, rulesetId, now }: Scope, files: ReadFile[]): Promise<void> {
  const replaced = new Set<string>()
  const data = [...indexBy(files, ({ opened }) => [opened.source])].flatMap(([{ name, sketch, known }, members]) => {
    const entries = members.flatMap((file) => file.entries)
    const claims = [...new Set([...(known?.claims ?? []), ...entries.map(claimOf)])]
    const kept = { name, sketch, claims, corrections: correctionsOf(members) }
    if (known && isEqual({ ...kept, id: known.id }, known)) return []
    if (known) replaced.add(known.id)
    return { ...kept, corrections: asJson(kept.corrections), id: randomUUID(), rulesetId, importedAt: now }
  })
  if (data.length === 0) return
  await tx.importSource.deleteMany({ where: { id: { in: [...replaced] } } })
  await tx.importSource.createMany({ data })
}

/** Only the corrections that concern these files are kept with them. */
function correctionsOf(files: ReadFile[]): Corrections {
  const paths = files.flatMap(({ entries }) =>
    entries.flatMap(({ section, otherSections = [] }) => [section, ...otherSections]),
  )
  const starts = new Set(
    paths.flatMap((path) => (path.length > 0 ? path.map((_, cut) => pathKey(path.slice(0, cut + 1))) : '')),
  )
  const headings = files[0]?.chosen.headings?.filter(({ from }) => starts.has(pathKey(from))) ?? []
  const placed = files.flatMap(({ errata = [] }) => errata.filter(({ isBookChosen }) => isBookChosen))
  const books = new Map(placed.map(({ heading, publication }) => [heading, publication]))
  const particular = files.map((file) => [file.opened.source?.container ? file.opened.name : '', keptOf(file)] as const)
  return {
    headings,
    books: [...books].map(([heading, publication]) => ({ heading, publication })),
    files: Object.fromEntries(particular.filter(([, kept]) => Object.keys(kept).length > 0)),
  }
}

/** A column is kept by its name, since its number changes when another is put before it. */
function keptOf({ chosen, columns = [] }: ReadFile): KeptOfFile {
  const names = new Map(columns.map(({ name }, index) => [String(index + 1), name]))
  const byName = Object.entries(chosen.columns ?? {}).map(([name, field]) => [names.get(name) ?? name, field])
  const kept = { ...chosen, columns: byName.length > 0 ? Object.fromEntries(byName) : undefined }
  return Object.fromEntries(KEPT_OF_FILE.flatMap((key) => (kept[key] === undefined ? [] : [[key, kept[key]]])))
}
