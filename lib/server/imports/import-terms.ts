import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import { typedIn } from '@/lib/domain/richtext/node-rules'
import type { Choices } from '../../domain/imports/choices'
import { keepWithin } from '../../domain/imports/limits'
import type { RegisterDraft } from '../../domain/imports/register-draft'
import type { FileTerm, TermResult } from '../../domain/imports/terms'
import { fileTerms, seemsTranslated } from '../../domain/imports/terms'
import type { View } from '../../domain/ledger/view'
import { msg } from '../../domain/messages/message'
import type { FoundSymbol } from '../../domain/register/symbols'
import { newSymbolsIn } from '../../domain/register/symbols'
import { readTerms } from '../../formats/terms/read-terms'
import { languageGiven } from './check-language'
import type { LeftOut, ReadFile } from './read-files'
import { dateOf, importing } from './read-files'
import type { OpenFile } from './recall'
import { choicesFor } from './recall'
import type { TermPictures } from './term-pictures'
import { attachByName, withPictures } from './term-pictures'

/** Reads the lists of terms among the files, and puts their terms into the draft. Gives the files, and what it left out. */
export function understandTerms(
  view: View,
  draft: RegisterDraft,
  opened: OpenFile[],
  choices: Choices,
  pictures: TermPictures,
): { files: ReadFile[]; results: Map<FileTerm, TermResult>; leftOut: LeftOut[] } {
  const given = opened.some(({ holds }) => holds === 'terms') ? languageGiven(choices) : undefined
  // A list in another language than the ruleset's is a translation.
  const language = given === rulesetLanguage(view) ? undefined : given
  const files = opened.flatMap((file): ReadFile[] => {
    if (file.holds !== 'terms') return []
    const { chosen, remembered } = choicesFor(file, choices, view.register)
    const reading = importing(file.name, () => withPictures(readTerms(file.tables, chosen.columns), pictures))
    return [{ ...reading, opened: file, chosen, remembered, entries: [] }]
  })
  const listed = files.flatMap(({ opened: { name: file }, chosen, terms = [] }) => {
    const termChoices = { language, date: dateOf(chosen), takesStale: choices.stale ?? false }
    return terms.map((term) => ({ term, file, choices: termChoices }))
  })
  keepWithin('terms', listed.length)
  const terms = listed.map(({ term }) => term)
  if (files[0] && !given && seemsTranslated(draft, terms)) {
    files[0].problem = msg('import.seemsTranslated')
    return { files, results: new Map(), leftOut: [] }
  }
  const results = fileTerms(view, draft, listed)
  for (const file of files)
    for (const term of file.terms ?? []) {
      const message = results.get(term)?.warning
      if (message) file.warnings.push({ line: term.line, message })
    }
  return { files, results, leftOut: attachByName(draft, pictures, terms) }
}

/** Gives the symbols that the files use and the register lacks, and adds those that were chosen to the draft. */
export function offerSymbols(draft: RegisterDraft, files: ReadFile[], { symbols = false }: Choices): OfferedSymbol[] {
  const texts = files.flatMap(({ entries, terms = [], errata = [] }) => [
    ...entries.flatMap(({ question, answer }) => [question ?? '', ...typedIn(answer)]),
    ...terms.flatMap(({ text }) => (text ? typedIn(text) : [])),
    ...errata.map(({ text }) => text),
  ])
  return newSymbolsIn(draft.register, texts).map((found) => {
    const isAdded = symbols === true || (symbols !== false && symbols.includes(found.name))
    if (isAdded) draft.add('symbols', { name: found.name })
    return { ...found, isAdded }
  })
}

export interface OfferedSymbol extends FoundSymbol {
  isAdded: boolean
}
