import type { Change } from '@/lib/domain/council/change'
import type { Choices } from '@/lib/domain/imports/choices'
import type { Skipped, Warning } from '@/lib/domain/imports/entry'
import { editedTranslations, knownTranslations } from '@/lib/domain/imports/known-translations'
import type { Matched, Matching } from '@/lib/domain/imports/match'
import { pairInOrder } from '@/lib/domain/imports/pair-in-order'
import { pairTranslations } from '@/lib/domain/imports/pair-translations'
import type { Offer } from '@/lib/domain/imports/translation-offers'
import { weighOffers } from '@/lib/domain/imports/translation-offers'
import { readUnits } from '@/lib/domain/imports/translation-units'
import { indexBy } from '@/lib/domain/index-by'
import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import type { Original } from '@/lib/domain/ledger/translations'
import { languageOfOriginal } from '@/lib/domain/ledger/translations'
import type { View } from '@/lib/domain/ledger/view'
import { languageName } from '@/lib/domain/messages/languages'
import { msg } from '@/lib/domain/messages/message'
import { bookOf } from '@/lib/domain/precedent/relations'
import type { ErratumContent } from '@/lib/domain/rulings/erratum'
import { haveSameWords, translatableOf } from '@/lib/domain/rulings/translatable'
import { asksForLanguage, checkLanguage, languageGiven, languageGuesser } from './check-language'
import type { ReadFile } from './read-files'
import { importing } from './read-files'

/**
 * Takes the translations out of the files' entries and errata, and gives the changes that publish them. What is left
 * is matched as usual. A file that seems to be in another language than the ruleset's gets a problem, unless the person
 * has said which it is in or nothing could be overwritten.
 */
export function understandTranslations(
  files: ReadFile[],
  choices: Choices,
  { view, draft, filing, known, takesStale }: Matching,
): Change[] {
  const given = files.some(({ entries, errata }) => entries.length > 0 || errata) ? languageGiven(choices) : undefined
  const taken = new Set<Original>()
  const guessLanguage = languageGuesser(files, view)
  return files.flatMap((file) => {
    const { opened } = file
    if (file.problem || opened.holds === 'dataset') return []
    const offers: Offer[] = []
    if (opened.holds === 'translations') {
      const read = importing(opened.name, () => readUnits(view, draft, opened.language, opened.units))
      const repeated = read.offers.find(({ original }) => taken.has(original))
      if (repeated) file.problem = msg('translation.keyTwice', { id: repeated.original.id })
      offers.push(...read.offers)
      addRemarks(file, read)
    } else {
      const published = knownTranslations(view, file.entries)
      offers.push(...published.offers)
      file.entries = published.rest
    }
    for (const { original } of offers) taken.add(original)
    if ((given ?? rulesetLanguage(view)) === rulesetLanguage(view)) {
      const edited = editedTranslations(view, file.entries, taken)
      offers.push(...edited.offers)
      file.entries = edited.rest
      addRemarks(file, edited)
    }
    if (given && opened.holds !== 'translations') {
      const paired = pairTranslations(file.entries, given, taken, { view, draft, filing, asNew: choices.asNew ?? [] })
      offers.push(...paired.offers, ...pairErrata(file, given, view))
      file.entries = paired.rest
      addRemarks(file, paired)
      markLanguage(file, given, view)
    } else checkLanguage(file, guessLanguage(file), view)
    const weighed = weighOffers(view, offers, { proposed: known.proposed, takesStale })
    addRemarks(file, weighed)
    const byOrder = weighed.results.filter(({ matchedBy, outcome }) => matchedBy === 'order' && outcome !== 'unchanged')
    if (byOrder[0])
      file.warnings.push({
        line: byOrder[0].line,
        message: msg('translation.matchedByOrder', { count: byOrder.length }),
      })
    if (weighed.results.length > 0 || opened.holds === 'translations')
      file.translations = weighed.results.sort((a, b) => a.line - b.line)
    return file.problem ? [] : weighed.changes
  })
}

function addRemarks(file: ReadFile, { skipped, warnings = [] }: { skipped: Skipped[]; warnings?: Warning[] }): void {
  file.skipped = [...file.skipped, ...skipped]
  file.warnings = [...file.warnings, ...warnings]
}

/** Makes the entries that are left rulings in this language. Their prose must not join the ruleset's introductions. */
function markLanguage(file: ReadFile, language: string, view: View): void {
  if (language === rulesetLanguage(view)) return
  file.language = language
  if (view.rulings.size > 0) file.skipped = file.skipped.map(({ introduction: _prose, ...passage }) => passage)
}

/** Pairs errata by their place and order. One whose place has errata that it cannot be paired with is left out. */
function pairErrata(file: ReadFile, language: string, view: View): Offer[] {
  if (!file.errata || language === rulesetLanguage(view)) return []
  const placeOf = (erratum: ErratumContent): string =>
    JSON.stringify([bookOf(view, erratum)?.id, erratum.pages, erratum.rules ?? []])
  const published = indexBy(view.errata.values(), (erratum) => [placeOf(erratum)])
  const offers: Offer[] = []
  for (const [place, group] of indexBy(file.errata, (erratum) => [placeOf(erratum)])) {
    const originals = published.get(place) ?? []
    const pairs = new Map(pairInOrder(group, originals, translatableOf))
    for (const erratum of originals.length > 0 ? group : []) {
      const { line } = erratum
      const original = pairs.get(erratum)
      const words = translatableOf(erratum)
      if (originals.some((other) => haveSameWords(translatableOf(other), words)))
        file.skipped.push({
          line,
          reason: msg('translation.isTheOriginal', { id: original?.id }),
          text: erratum.original,
        })
      else if (original) offers.push({ line, original, language, words, matchedBy: 'order' })
      else
        addRemarks(file, {
          skipped: [{ line, reason: msg('translation.erratumUnpaired'), text: erratum.original }],
          warnings: [{ line, message: msg('translation.erratumUnpaired') }],
        })
    }
  }
  file.errata = file.errata.filter((erratum) => !published.has(placeOf(erratum)))
  return offers
}

/** The view with only the rulings that the files may amend: those in the language that was given, or that is asked about. */
export function amendableBy(files: ReadFile[], choices: Choices, view: View): View {
  const given = files.some(({ entries }) => entries.length > 0) ? languageGiven(choices) : undefined
  const language = given ?? files.find(asksForLanguage)?.language
  const rulings = language
    ? [...view.rulings].filter(([, ruling]) => languageOfOriginal(view, ruling) === language)
    : []
  return !language || rulings.length === view.rulings.size ? view : { ...view, rulings: new Map(rulings) }
}

/** Gives each new ruling the language of its file, and says so. */
export function withLanguages(files: ReadFile[], { changes, results }: Matched): Change[] {
  const languages = new Map<string, string>()
  for (const file of files) {
    const created = file.language ? file.entries.filter((entry) => results.get(entry)?.outcome === 'created') : []
    if (!file.language || !created[0] || asksForLanguage(file)) continue
    for (const entry of created) languages.set(results.get(entry)?.key ?? '', file.language)
    file.warnings.push({
      line: created[0].line,
      message: msg('import.becomeRulingsIn', { count: created.length, language: languageName(file.language) }),
    })
  }
  return changes.map((change) =>
    change.kind === 'create' && languages.has(change.key)
      ? { ...change, wording: { ...change.wording, language: languages.get(change.key) } }
      : change,
  )
}
