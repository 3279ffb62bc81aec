import { withSpelling } from '../../domain/citations/spellings'
import { requireAdoption } from '../../domain/council/adoption'
import { type Change, MAX_CHANGES } from '../../domain/council/change'
import { checkChanges, checkDates } from '../../domain/council/check'
import type { Choices } from '../../domain/imports/choices'
import type { Skipped } from '../../domain/imports/entry'
import { type ErratumResult, matchErrata, type PlacedErratum } from '../../domain/imports/errata'
import { Filing } from '../../domain/imports/filing'
import { addIntroductions, type Introduced } from '../../domain/imports/introductions'
import { type Matched, type Matching, matchEntries } from '../../domain/imports/match'
import { expectedOf } from '../../domain/imports/missing'
import { addReferences } from '../../domain/imports/references'
import { RegisterDraft } from '../../domain/imports/register-draft'
import { restoreRulings, withRulesetIds } from '../../domain/imports/restore'
import { restoreRegister } from '../../domain/imports/restore-register'
import type { FileTerm, TermResult } from '../../domain/imports/terms'
import { picturesIn } from '../../domain/ledger/pictures'
import type { View } from '../../domain/ledger/view'
import { type Code, msg, sentences, t } from '../../domain/messages/message'
import { invalid, type Problem, Refusal, refuseProblems } from '../../domain/refusal'
import type { RegisterEdit } from '../../domain/register/items'
import { requireAuthority } from '../../domain/register/lookup'
import type { StoredPicture } from '../../formats/picture'
import type { Db } from '../db/installation'
import { dropLostDiagrams, gatherPictures } from './bring-pictures'
import { checkEntriesLanguage } from './check-language'
import type { NewPrinting } from './import-rules'
import { understandRules } from './import-rules'
import type { OfferedSymbol } from './import-terms'
import { offerSymbols, understandTerms } from './import-terms'
import { amendableBy, understandTranslations, withLanguages } from './import-translations'
import { loadFormerIntroductions, loadKnown } from './load-known'
import { importing, type LeftOut, type ReadFile, readFiles } from './read-files'
import type { OpenFile } from './recall'
import { claimsAmong, loadSources } from './sources'
import type { TermPictures } from './term-pictures'

/** What an import would do. Nothing is stored yet. */
export interface Understood extends Matched {
  files: ReadFile[]
  /** The files of a folder or a zip in which nothing was found. */
  leftOut: LeftOut[]
  /** The ruleset with the register as the import leaves it. */
  view: View
  register: RegisterEdit
  filing: Filing
  introduced: Map<Skipped, Introduced>
  errata: Map<PlacedErratum, ErratumResult>
  terms: Map<FileTerm, TermResult>
  symbols: OfferedSymbol[]
  printing?: NewPrinting
  /** Those that the changes and the register name, and the ruleset may lack. */
  pictures: StoredPicture[]
  /** The ruleset as it was before. */
  before: View
}

export async function understand(
  tx: Db,
  before: View,
  opened: OpenFile[],
  choices: Choices & { adopt?: boolean; kind?: string },
  termPictures: TermPictures = new Map(),
): Promise<Understood> {
  const draft = new RegisterDraft(before.register)
  const filing = new Filing(draft)
  const defaultAuthority = requireAuthority(before.register, before.settings.authority).id
  const known = await loadKnown(tx, before, choices.adopt ?? false)
  const matching: Matching = {
    view: before,
    known,
    draft,
    filing,
    takesStale: choices.stale ?? false,
    asNew: choices.asNew,
  }

  const restored =
    before.rulings.size + before.errata.size === 0 ? opened.find((file) => file.holds === 'dataset') : undefined
  if (restored && opened.length > 1)
    throw new Refusal('invalid', msg('import.datasetWhoseRulings', { name: restored.name }))
  const gathered = await gatherPictures(tx, before, opened)
  const has = (picture: string): boolean => gathered.has(picture)
  if (restored) importing(restored.name, () => restoreRegister(restored.dataset, draft, before.prefix, has))
  // Terms and rules come first, so that the rulings find them.
  const listed = understandTerms(before, draft, opened, choices, termPictures)
  const { files: rulebooks, printing } = await understandRules(tx, before, draft, opened, choices)
  for (const file of opened) if (file.holds === 'references') addReferences(file.references, draft)
  for (const { text, publication } of choices.spellings ?? [])
    draft.put('publications', withSpelling(draft.register, text, publication))

  const read = [...listed.files, ...rulebooks, ...readFiles(opened, choices, draft, defaultAuthority)]
  const places = new Map(opened.map((file, index) => [file, index]))
  read.sort((a, b) => (places.get(a.opened) ?? 0) - (places.get(b.opened) ?? 0))
  if (choices.kind === 'terms') for (const file of read) if (!file.terms) refuseAsTerms(file)
  const { files, leftOut } = withoutEmptyMembers(read)
  for (const file of files) dropLostDiagrams(file, has)
  const translations = understandTranslations(files, choices, matching)
  const amendable = { ...matching, view: amendableBy(files, choices, before) }
  const matched = restored ? restore(files[0] as ReadFile, restored, matching, has) : match(files, amendable)
  checkEntriesLanguage(files, choices, matched, before)
  const symbols = offerSymbols(draft, files, choices)
  const passages = files.flatMap((file) => file.skipped).filter((passage) => passage.introduction)
  const former = passages.length > 0 ? await loadFormerIntroductions(tx, before) : new Map()
  const introduced = addIntroductions(passages, defaultAuthority, draft, filing, former)

  const view = { ...before, register: draft.register }
  const placed = files.flatMap((file) => (file.problem ? [] : (file.errata ?? [])))
  const errata = matchErrata(view, placed, known.proposed)
  const changes = [
    ...withLanguages(files, matched),
    ...translations,
    ...errata.changes,
    ...retirements(matched, choices.retire ?? [], known.proposed),
  ]
  if (changes.length > MAX_CHANGES)
    throw new Refusal('too-large', msg('import.importChangesMost', { max: MAX_CHANGES }))
  if (choices.adopt && changes.length > 0) requireAdoption(view)
  const entries = new Map([...matched.results, ...errata.results].reverse().map(([entry, { key }]) => [key, entry]))
  const locate = ({ field, message }: Problem): Problem => {
    const entry = entries.get(field.split('.')[1] ?? '')
    if (!entry) return { field, message }
    return { field, message: sentences(msg('import.atLine', { file: entry.file, line: entry.line }), message) }
  }
  const problems = [...checkChanges(view, changes, (problem) => problem), ...checkDates(changes, new Date())]
  refuseProblems(problems.map(locate))

  const found = [...matched.results.values()].flatMap(({ ruling }) => before.rulings.get(ruling ?? '') ?? [])
  const claims = claimsAmong(matched.missing.length > 0 ? await loadSources(tx, before.slug) : [], files)
  const expected = new Set(expectedOf(before, { lacking: matched.missing, matched: found }, known.earlier, claims))
  const retired = new Set(choices.retire)
  const translated = new Set(files.flatMap((file) => file.translations ?? []).map(({ original }) => original))
  const missing = matched.missing.filter(
    (ruling) => (expected.has(ruling) && !translated.has(ruling)) || retired.has(ruling.id),
  )
  const outcome = { ...matched, missing, changes, errata: errata.results }
  const register = draft.edit
  for (const { name, bytes } of termPictures.values()) gathered.set(name, bytes)
  const pictures = [...(gathered.size > 0 ? picturesIn([changes, register]) : [])].flatMap((name) => {
    const bytes = gathered.get(name)
    return bytes ? { name, bytes } : []
  })
  const rest = { terms: listed.results, symbols, printing, pictures, leftOut: [...leftOut, ...listed.leftOut] }
  return { ...outcome, ...rest, files, before, view, register, filing, introduced }
}

function refuseAsTerms(file: ReadFile): void {
  Object.assign(file, { entries: [], errata: undefined, problem: msg('import.notAList') })
}

/** What a file that holds something other than rulings is refused with. */
const NOT_RULINGS: Code[] = [
  'import.noEntries',
  'import.whichAnswers',
  'import.fileHasNoErrata',
  'import.whichNames',
  'import.notAList',
]

/** A repository has other files beside its rulings. They are left out and listed, unless it has nothing else. */
function withoutEmptyMembers(all: ReadFile[]): { files: ReadFile[]; leftOut: LeftOut[] } {
  const isEmpty = ({ problem }: ReadFile): boolean => problem !== undefined && NOT_RULINGS.includes(problem.code)
  const fruitful = new Set(all.flatMap((file) => (isEmpty(file) ? [] : file.opened.source)))
  const isLeftOut = (file: ReadFile): boolean => isEmpty(file) && fruitful.has(file.opened.source)
  return {
    files: all.filter((file) => !isLeftOut(file)),
    leftOut: all.flatMap((file) =>
      file.problem && isLeftOut(file) ? { name: file.opened.name, reason: file.problem } : [],
    ),
  }
}

function restore(
  file: ReadFile,
  { dataset, name }: Extract<OpenFile, { holds: 'dataset' }>,
  matching: Matching,
  has: (picture: string) => boolean,
): Matched {
  const { warnings, ...matched } = importing(name, () => restoreRulings(dataset, file.entries, matching, has))
  const { prefix } = matching.view
  const [first] = dataset.rulings
  file.warnings.push(...warnings)
  if (first && !first.id.toUpperCase().startsWith(`${prefix}-`))
    file.warnings.unshift({ line: 1, message: msg('import.rulesetsIdsStart', { prefix, id: first.id }) })
  return matched
}

/** A ruling that an export lists as retired is not brought back, unless the ruleset has it under that id. */
function match(files: ReadFile[], matching: Matching): Matched {
  for (const file of files) {
    if (file.opened.holds === 'dataset') {
      file.entries = withRulesetIds(file.entries, matching.view)
      if (file.opened.dataset.rulings.some(({ translations = {} }) => Object.keys(translations).length > 0))
        file.warnings.push({ line: 1, message: msg('import.datasetsTranslations') })
    }
    const retired = new Set(
      file.entries.filter(
        (entry) => entry.retired && matching.view.rulings.get(entry.id ?? '')?.content.question !== entry.question,
      ),
    )
    file.entries = file.entries.filter((entry) => !retired.has(entry))
    for (const { line, original } of retired)
      file.skipped.push({ line, reason: msg('import.rulingSupersededObsolete'), text: original })
  }

  const entries = files.flatMap((file) => file.entries)
  return matchEntries(entries, matching)
}

function retirements({ missing }: Matched, ids: string[], proposed: Change[]): Change[] {
  const byId = new Map(missing.map((ruling) => [ruling.id, ruling]))
  const pending = new Set(proposed.flatMap((change) => (change.kind === 'obsolete' ? change.ruling : [])))
  return [...new Set(ids)]
    .filter((id) => !pending.has(id))
    .map((id): Change => {
      const ruling = byId.get(id)
      if (!ruling) throw invalid('retire', msg('import.notAmongCurrent', { id }))
      return {
        kind: 'obsolete',
        key: `retire-${id}`,
        ruling: id,
        base: ruling.revision,
        reason: t('import.takenOutArchive'),
      }
    })
}
