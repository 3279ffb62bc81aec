import { isEqual } from '../../domain/canonical-json'
import { printingCalled } from '../../domain/citations/printings'
import { lastDayOf } from '../../domain/dates/days'
import type { Choices } from '../../domain/imports/choices'
import type { RegisterDraft } from '../../domain/imports/register-draft'
import { tracePrinting } from '../../domain/imports/trace-printing'
import type { NewNumbering, NumberedRule, Numbering } from '../../domain/ledger/numbering'
import { removedRules } from '../../domain/ledger/numbering'
import type { View } from '../../domain/ledger/view'
import type { Message } from '../../domain/messages/message'
import { msg } from '../../domain/messages/message'
import { numberingsOf } from '../../domain/precedent/rule-traces'
import { invalid, Refusal } from '../../domain/refusal'
import type { Publication } from '../../domain/register/items'
import type { RuleChange } from '../../domain/review/rule-changes'
import { ruleChanges, rulingsMentioningChanges } from '../../domain/review/rule-changes'
import { readRules } from '../../formats/rules/read-rules'
import type { Db } from '../db/installation'
import { asJson } from '../db/installation'
import { digestOf } from '../digest'
import type { Scope } from '../scope'
import { loadRulesetView } from '../views/load-view'
import { loadRules } from '../views/rule-texts'
import type { ReadFile } from './read-files'
import { dateOf, importing } from './read-files'
import type { OpenFile } from './recall'

/** A printing of numbered rules, compared with the one before it. */
export interface NewPrinting {
  numbering: NewNumbering
  rules: NumberedRule[]
  /** The printing that it was compared with. */
  earlier?: Numbering
  changes: RuleChange[]
  /** The ruleset has this very printing already. */
  isHeld: boolean
}

/** Reads the numbered rulebook among the files, if there is one, and puts its publication into the draft. */
export async function understandRules(
  tx: Db,
  view: View,
  draft: RegisterDraft,
  opened: OpenFile[],
  choices: Choices,
): Promise<{ files: ReadFile[]; printing?: NewPrinting }> {
  const [book, second] = opened.filter((file) => file.holds === 'rules')
  if (!book) return { files: [] }
  if (second) throw new Refusal('invalid', msg('import.oneRulebook'))
  const reading = importing(book.name, () => readRules(book.document))
  const file: ReadFile = { ...reading, opened: book, chosen: choices, remembered: [], entries: [] }
  const title = choices.evidence?.publication?.trim()
  if (reading.rules.length === 0) return { files: [{ ...file, problem: msg('import.noNumberedRules') }] }
  if (!title || !choices.printing) return { files: [{ ...file, problem: msg('import.whichPrinting') }] }

  const id =
    draft.item('publications', title)?.id ??
    draft.file('publications', title, { official: choices.evidence?.official ?? true })
  const publication = draft.item('publications', id) as Publication
  const name = printingCalled(publication, choices.printing)?.name ?? choices.printing
  const rules = reading.rules.map(({ number, text }) => ({ number, text }))
  const digest = digestOf(rules)
  const date = dateOf(choices)
  const all = numberingsOf(view, view.register.publications.get(id))
  const same = all.find((numbering) => numbering.name === name)
  const earlier = same ? all[all.indexOf(same) - 1] : all.at(-1)
  markNumbered(draft, publication, name, choices.free ?? false)
  if (same?.digest === digest) {
    const { sequence: _sequence, recordedAt: _recordedAt, since: _since, ...held } = same
    const isHeld = !date || date === same.date
    if (!isHeld) file.warnings.unshift({ line: 1, message: msg('import.datesPrinting', { name, date }) })
    return {
      files: [file],
      printing: { numbering: isHeld ? held : { ...held, date }, rules, earlier, changes: [], isHeld },
    }
  }

  // Later printings were traced from it.
  if (same && same !== all.at(-1)) throw invalid('printing', msg('import.printingIsTraced', { name }))
  if (date && earlier?.date && lastDayOf(date) < earlier.date)
    throw invalid('date', msg('import.printingIsOlder', { name, latest: earlier.name }))
  const oldRules = earlier ? await loadRules(tx, (await loadRulesetView(tx, view.slug)).id, earlier.digest) : null
  const numbering = { publication: same?.publication ?? id, name, date, digest, ...tracePrinting(oldRules, rules) }
  const changes = oldRules ? ruleChanges(numbering, oldRules, rules) : []
  const doubts = [
    ...doubtsAbout(numbering, earlier, same),
    ...(earlier ? mentionsOfChanged(view, earlier, numbering) : []),
  ]
  file.warnings.unshift(...doubts.map((message) => ({ line: 1, message })))
  return { files: [file], printing: { numbering, rules, earlier, changes, isHeld: false } }
}

function markNumbered(draft: RegisterDraft, publication: Publication, name: string, isFree: boolean): void {
  const known = printingCalled(publication, name)
  const others = publication.printings?.filter((printing) => printing !== known) ?? []
  const printings = known?.isNumbered
    ? publication.printings
    : [...others, { ...known, name, isNumbered: true as const }]
  const marked = { ...publication, printings, ...(isFree && { isFree }) }
  if (!isEqual(marked, publication)) draft.put('publications', marked)
}

/** With more than this share of the earlier rules gone, the file is likelier to be a part, or another book. */
const MAX_REMOVED = 1 / 3

function doubtsAbout(
  numbering: NewNumbering,
  earlier: Numbering | undefined,
  replaced: Numbering | undefined,
): Message[] {
  const { name } = numbering
  const doubts = replaced ? [msg('import.replacesPrinting', { name })] : []
  if (!earlier) return doubts
  const removed = removedRules(earlier, numbering).length
  const areVersions = [name, earlier.name].every((text) => /^v?[\d.]+$/i.test(text))
  if (areVersions && name.localeCompare(earlier.name, 'en', { numeric: true }) < 0)
    doubts.push(msg('import.printingSeemsOlder', { name, latest: earlier.name }))
  if (removed > MAX_REMOVED * earlier.numbers.length)
    doubts.push(msg('import.manyRulesRemoved', { removed, latest: earlier.name }))
  return doubts
}

/** How many rulings a warning names. */
const MAX_NAMED = 20

function mentionsOfChanged(view: View, earlier: Numbering, numbering: NewNumbering): Message[] {
  const ids = rulingsMentioningChanges(view, earlier, numbering).map(({ id }) => id)
  const named = { count: ids.length, ids: ids.slice(0, MAX_NAMED).join(', '), hasMore: ids.length > MAX_NAMED }
  return ids.length > 0 ? [msg('import.rulesInOwnWords', named)] : []
}

/** Stores a printing's text. The ledger entry that names it comes next. */
export async function storeRules(
  { tx, rulesetId }: Scope,
  { numbering: { digest }, rules }: NewPrinting,
): Promise<void> {
  await tx.ruleText.createMany({ data: { rulesetId, digest, rules: asJson(rules) }, skipDuplicates: true })
}
