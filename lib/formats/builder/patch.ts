import { isUtf8 } from 'node:buffer'
import { posix } from 'node:path'
import { indexCatalogues, systemOf } from '@/lib/domain/builder/catalogue'
import type { PatchedFile, PatchReport } from '@/lib/domain/builder/patch-report'
import { planCatalogues } from '@/lib/domain/builder/plan-import'
import { indexBy } from '@/lib/domain/index-by'
import { readingLocale, rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import { inLocale } from '@/lib/domain/messages/locale'
import { msg, say } from '@/lib/domain/messages/message'
import { currentRulings, isOfAuthority } from '@/lib/domain/precedent/listings'
import { invalid, Refusal, refusingAt } from '@/lib/domain/refusal'
import type { Catalogue, Catalogues } from '../../domain/builder/catalogue'
import type { View } from '../../domain/ledger/view'
import type { Message } from '../../domain/messages/message'
import type { Authority } from '../../domain/register/items'
import { isZip } from '../signatures'
import type { Located } from './edit-xml'
import { attributeEdit, locateElements, withEdits } from './edit-xml'
import { builderId, libraryName } from './ids'
import { wantedLinks } from './links'
import { openBuilderFiles } from './parts'
import { patchLinks, revisionOf } from './patch-links'
import { readCatalogue } from './read-catalogue'
import { toLibrary } from './write-library'

/** The names under which the builders keep their data. */
export const CATALOGUE_NAME = /\.(catz?|gstz?|json)$/i

export interface GivenFile {
  name: string
  bytes: Uint8Array
}

interface Opened extends GivenFile {
  catalogue: Catalogue
}

interface Request {
  latest: View
  /** The rulings to put in the library: the latest, or those of a release. */
  shown: View
  /** As last imported. They stand in for the files that are not given. */
  stored: Catalogues
  authority?: Authority
  language?: string
}

/** Gives what the builder's files become with the library and its links in place. A damaged file refuses them all. */
export function patchFiles(given: GivenFile[], { latest, shown, stored, authority, language }: Request): PatchReport {
  const libraryId = builderId(latest, 'library')
  const opened = given.flatMap(open)
  const theirs = opened.filter(({ catalogue }) => catalogue.id !== libraryId)
  if (theirs.length === 0) throw invalid('files', msg('patch.noCatalogues'))
  const byId = new Map(theirs.toReversed().map(({ catalogue }) => [catalogue.id, catalogue]))
  const notGiven = stored.files.filter(({ id }) => !byId.has(id) && id !== libraryId)
  // The files may be newer than the last import, so their elements are bound afresh.
  const catalogues = indexCatalogues([...notGiven, ...byId.values()])
  const { builder } = planCatalogues(latest, stored, catalogues, false).view
  const view = { ...shown, builder }
  const system = systemOf(stored.files.length > 0 ? stored.files : catalogues.files)?.id
  if (!theirs.some(({ catalogue }) => catalogue.system.id === system)) throw invalid('files', msg('patch.anotherGame'))

  const linksOf = indexBy(wantedLinks(view, catalogues, authority), ({ holder }) => [holder.catalogue.id])
  let links = 0
  const files = theirs.map((file): PatchedFile => {
    const { id, revision, kind } = file.catalogue
    const untouched = { name: file.name, isLibrary: false, added: 0, removed: 0, revision, reason: null, text: null }
    if (kind === 'system') return { ...untouched, outcome: 'unchanged' }
    const reason = file.catalogue.system.id === system ? whyNotPatchable(file) : msg('patch.ofAnotherGame')
    if (reason) return { ...untouched, outcome: 'skipped', reason: say(reason) }
    const xml = Buffer.from(file.bytes).toString()
    const patched = patchLinks(latest, xml, linksOf.get(id) ?? [])
    links += linksOf.get(id)?.length ?? 0
    return patched.text === xml
      ? { ...untouched, outcome: 'unchanged' }
      : { ...untouched, ...patched, outcome: 'changed' }
  })
  const earlier = opened.find(({ catalogue }) => catalogue.id === libraryId)
  const name = earlier?.name ?? libraryPath(view, theirs, given)
  // The library's words must not depend on who asks, or two members would undo each other's runs.
  const locale = readingLocale(view, language ?? rulesetLanguage(view))
  const library = inLocale(locale, () => toLibrary(view, catalogues, authority, language))
  return {
    files: [...files, replaceLibrary(name, library, earlier)],
    rulings: currentRulings(view).filter((ruling) => isOfAuthority(view, ruling, authority)).length,
    links,
    notGiven: notGiven.filter(({ kind }) => kind !== 'system').map((catalogue) => catalogue.name),
  }
}

function open(file: GivenFile): Opened[] {
  if (!CATALOGUE_NAME.test(file.name)) return []
  return refusingAt(msg('builder.cannotRead', { name: file.name }), () => {
    const [inner] = openBuilderFiles(file.bytes).filter(({ root }) => root !== 'roster')
    if (inner) return [{ ...file, catalogue: readCatalogue(inner).catalogue }]
    if (/\.json$/i.test(file.name)) return []
    throw new Refusal('invalid', msg('patch.notACatalogue'))
  })
}

function whyNotPatchable({ bytes }: GivenFile): Message | null {
  if (isZip(bytes)) return msg('patch.isZipped')
  if (!isUtf8(bytes) || bytes.includes(0)) return msg('patch.notUtf8')
  const text = Buffer.from(bytes).toString()
  if (!text.trimStart().startsWith('<')) return msg('patch.isJson')
  const [root] = locateElements(text)
  const isKnown = root?.tagName === 'catalogue' && /^2\./.test(root.attributes.battleScribeVersion ?? '2.03')
  return isKnown ? null : msg('patch.oldSchema')
}

/** A path beside the game system that no given file has. */
function libraryPath(view: View, theirs: Opened[], given: GivenFile[]): string {
  const beside = theirs.find(({ catalogue }) => catalogue.kind === 'system') ?? theirs[0]
  const stem = libraryName(view).replace(/[<>:"/\\|?*]/g, '-')
  const path = posix.join(posix.dirname(beside?.name ?? ''), `${stem}.cat`)
  if (given.some(({ name }) => name.toLowerCase() === path.toLowerCase()))
    throw invalid('files', msg('patch.nameTaken', { path }))
  return path
}

/** An earlier library stays if only its revision or its line ends would change. Otherwise its revision rises. */
function replaceLibrary(name: string, library: string, earlier: Opened | undefined): PatchedFile {
  const [root] = locateElements(library) as [Located]
  const file = { name, isLibrary: true, added: 0, removed: 0, reason: null }
  if (!earlier) return { ...file, outcome: 'created', revision: revisionOf(root), text: library }
  const reason = whyNotPatchable(earlier)
  const before = earlier.catalogue.revision
  if (reason) return { ...file, outcome: 'skipped', reason: say(reason), revision: before, text: null }
  const old = Buffer.from(earlier.bytes).toString()
  // Git on Windows gives a file other line ends than it was written with.
  const withRevision = (revision: number): string =>
    withEdits(library, [attributeEdit(library, root, 'revision', String(revision))]).replaceAll(
      '\n',
      /\r?\n/.exec(old)?.[0] ?? '\n',
    )
  if (withRevision(before) === old.replace(/^\ufeff/, ''))
    return { ...file, outcome: 'unchanged', revision: before, text: null }
  const revision = Math.max(revisionOf(root), before + 1)
  return { ...file, outcome: 'changed', revision, text: withRevision(revision) }
}
