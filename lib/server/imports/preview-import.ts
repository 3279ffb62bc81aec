import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import type { Result } from '../../domain/imports/match'
import type { ImportReport } from '../../domain/imports/report'
import type { KeptOfFile } from '../../domain/imports/sources'
import { hasPublishedPicture } from '../../domain/ledger/pictures'
import { rulingIn, type View } from '../../domain/ledger/view'
import type { Message } from '../../domain/messages/message'
import type { Actor } from '../../domain/permissions'
import { liveItems } from '../../domain/register/lookup'
import { sectionLabel } from '../../domain/register/sections'
import type { Foreseen } from '../../domain/review/foresee'
import { foresee } from '../../domain/review/foresee'
import type { RuleChange } from '../../domain/review/rule-changes'
import type { DiffLine } from '../../domain/richtext/diff'
import { diffRichText } from '../../domain/richtext/diff'
import { withoutLostDiagrams } from '../../domain/richtext/map'
import type { RichText } from '../../domain/richtext/nodes'
import { EMPTY_TEXT } from '../../domain/richtext/nodes'
import { diffContent, type FieldDiff } from '../../domain/rulings/diff'
import { shorten } from '../../domain/text'
import { db } from '../db/installation'
import { importCatalogues } from './import-catalogues'
import { isCatalogues, type OpenCatalogues } from './open-evidence'
import { type ImportInput, prepareImport } from './prepare'
import { reportImport } from './report'
import type { Understood } from './understand'
import { understand } from './understand'

const MAX_ORIGINAL = 6000

/** What the desk shows of an entry beyond the report. */
export interface EntryDetails {
  original: string
  answer: RichText
  /** Where its ruling stands or will stand. */
  sections: string[]
  /** Empty unless it amends a ruling. */
  diffs: FieldDiff[]
}

export interface ErratumDetails {
  original: string
  lastLine: number
  impact: Foreseen
}

export interface ImportPreview {
  report: ImportReport
  /** The ruleset's sequence that it was compared with. The import takes it as `previewed`. */
  sequence: number
  /** The ruleset's. */
  language: string
  /** In the order of the report's files. A file with a problem cannot be imported until that is settled. */
  files: { problem: Message | null; entries: EntryDetails[]; errata: ErratumDetails[]; chosen: KeptOfFile }[]
  /** How each reworded term's text would change, by the term's id. */
  rewordings: Record<string, DiffLine[]>
  /** The rules that differ from the printing before. */
  ruleChanges: RuleChange[]
  /** Null if there are none among the files. */
  catalogues: { names: string[]; isChanged: boolean; warnings: string[] } | null
  /** Ids and names, with those that the import adds. */
  authorities: [string, string][]
  publications: [string, string][]
}

/** A dry run that also shows originals and diffs, and lets the person settle what a file leaves open. */
export async function previewImport(
  actor: Actor,
  input: Omit<ImportInput, 'adopt' | 'dryRun'>,
): Promise<ImportPreview> {
  const prepared = await prepareImport(actor, { ...input, noEvidence: true, dryRun: true })
  const { given, opened, files, leftOut, pictures, view: before, founding } = prepared
  const understood = await understand(db(), before, files, given, pictures)
  const { view, results } = understood
  const changes = new Map(understood.changes.map((change) => [change.key, change]))

  // The pictures that it brings are not stored yet, so their descriptions stand in for them.
  const brought = new Set(understood.pictures.map(({ name }) => name))
  const shown = (text: RichText): RichText =>
    withoutLostDiagrams(text, (picture) => !brought.has(picture) || hasPublishedPicture(before, picture))
  const detailsOf = ({ key, ruling, outcome }: Result): Pick<EntryDetails, 'sections' | 'diffs'> => {
    const change = changes.get(key)
    const stored = ruling ? rulingIn(view, ruling).content : undefined
    const wording = change && 'wording' in change ? change.wording : undefined
    return {
      sections: (wording ?? stored)?.sections.slice(0, 5).map((id) => sectionLabel(view.register, id)) ?? [],
      diffs:
        stored && outcome === 'amended'
          ? diffContent(
              view.register,
              stored,
              { ...stored, ...wording, answer: shown(wording?.answer ?? stored.answer) },
              view.excerpts,
            )
          : [],
    }
  }
  return {
    sequence: before.sequence,
    language: rulesetLanguage(before),
    report: reportImport(understood, { founding, dryRun: true, leftOut }),
    files: understood.files.map(
      ({
        problem = null,
        entries,
        errata = [],
        chosen: { authority, dates, encoding, statements, hidden, bullets },
      }) => ({
        problem,
        chosen: { authority, dates, encoding, statements, hidden, bullets },
        errata: errata.map((erratum) => ({
          original: shorten(erratum.original, MAX_ORIGINAL),
          lastLine: erratum.lastLine,
          impact: foresee(view, { ...erratum, id: understood.errata.get(erratum)?.id ?? undefined }, new Date()),
        })),
        entries: entries.map((entry) => ({
          original: shorten(entry.original, MAX_ORIGINAL),
          answer: shown(entry.answer),
          ...detailsOf(results.get(entry) as Result),
        })),
      }),
    ),
    rewordings: rewordingsOf(understood),
    ruleChanges: understood.printing?.changes ?? [],
    catalogues: await previewCatalogues(view, opened.filter(isCatalogues)),
    authorities: liveItems(view.register.authorities).map(({ id, name }) => [id, name]),
    publications: liveItems(view.register.publications).map(({ id, name }) => [id, name]),
  }
}

function rewordingsOf({ terms, before, view }: Understood): ImportPreview['rewordings'] {
  const ids = [...terms.values()].flatMap(({ term, outcome }) => (term && outcome === 'reworded' ? term : []))
  const textIn = ({ register }: View, id: string): RichText => register.terms.get(id)?.text ?? EMPTY_TEXT
  return Object.fromEntries(ids.map((id) => [id, diffRichText(textIn(before, id), textIn(view, id))]))
}

/** Terms are left out: most are added for the rulings that come with them, which are not there yet. */
async function previewCatalogues(view: View, files: OpenCatalogues[]): Promise<ImportPreview['catalogues']> {
  const built = await importCatalogues({ tx: db(), view, scope: null }, files, false)
  if (!built) return null
  const reports = [...built.files.values()]
  const all = reports.flatMap(({ catalogues = [] }) => catalogues)
  return {
    names: all.map(({ name }) => name),
    isChanged: all.some(({ outcome }) => outcome !== 'unchanged'),
    warnings: reports.flatMap(({ warnings }) => warnings.map(({ message }) => message)),
  }
}
