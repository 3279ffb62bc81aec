// Asks which language a file is in, before its words could take the place of another language's.

import type { Choices } from '@/lib/domain/imports/choices'
import { askedIn } from '@/lib/domain/imports/known-translations'
import type { Matched } from '@/lib/domain/imports/match'
import { askingKey } from '@/lib/domain/imports/pair-translations'
import { isLanguageQuestion } from '@/lib/domain/imports/summary'
import { parseInput } from '@/lib/domain/input'
import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import { languageOfWording } from '@/lib/domain/ledger/translations'
import type { View } from '@/lib/domain/ledger/view'
import { memoise } from '@/lib/domain/memoise'
import { languageName } from '@/lib/domain/messages/languages'
import { msg } from '@/lib/domain/messages/message'
import { languageTag } from '@/lib/domain/register/items'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { languageOfWords } from '@/lib/domain/rulings/language-of-words'
import { languageOfMost } from '@/lib/domain/words/detect-language'
import type { ReadFile } from './read-files'

/** The language that the person gave for the files, if any. */
export function languageGiven({ evidence }: Choices): string | undefined {
  const given = evidence?.language?.trim().replace(/^[a-z]+/i, (language) => language.toLowerCase())
  return given ? parseInput(languageTag, given) : undefined
}

/** With fewer texts than this, one wrong guess would decide a file's language. */
const MIN_TEXTS = 10

/** Gives a function that guesses a file's language, if it is foreign. A small file of a folder or a zip is judged with the rest. */
export function languageGuesser(files: ReadFile[], view: View): (file: ReadFile) => string | null {
  const guess = (some: ReadFile[]): string | null => languageOfMost(rulesetLanguage(view), some.flatMap(textsIn))
  const guessTogether = memoise((source: ReadFile['opened']['source']) =>
    guess(files.filter(({ opened }) => opened.source === source)),
  )
  return (file) => {
    const language = guess([file])
    return language && file.opened.source && textsIn(file).length < MIN_TEXTS
      ? guessTogether(file.opened.source)
      : language
  }
}

function textsIn({ entries, errata = [] }: ReadFile): (() => string)[] {
  const ofEntries = entries.flatMap(({ question, answer }) => [() => question ?? '', () => toPlainText(answer)])
  return [...ofEntries, ...errata.map((erratum) => () => erratum.text)]
}

/** Gives a file the language that was guessed for it, and a problem if the person must confirm that. */
export function checkLanguage(file: ReadFile, language: string | null, view: View): void {
  const { entries, errata = [] } = file
  if (!language) return
  const asked = askedIn(view)
  const errataTexts = new Set([...view.errata.values()].map(({ text }) => text))
  const held =
    entries.filter((entry) => asked.has(askingKey(entry))).length +
    errata.filter(({ text }) => errataTexts.has(text)).length
  const isEmpty = view.rulings.size + view.errata.size === 0
  file.language = language
  if (!isEmpty && held * 2 < entries.length + errata.length)
    file.problem = msg('import.seemsOtherLanguage', {
      found: languageName(language),
      expected: languageName(rulesetLanguage(view)),
      code: language,
    })
}

/**
 * Asks for the language of a file in which a single entry would put another language into a ruling. That is an amendment
 * whose words turn foreign or, in a file that may be an export with translations, a new ruling.
 */
export function checkEntriesLanguage(
  files: ReadFile[],
  choices: Choices,
  { results, missing }: Matched,
  view: View,
): void {
  const lacksTranslated = missing.some(({ translations }) => translations)
  for (const file of files) {
    if (file.problem || file.opened.holds === 'dataset' || file.entries.length === 0) continue
    if (languageGiven(choices)) return
    // With a language of its own, a file gives that to its new rulings.
    const mayBeExport = !file.language && (file.translations || lacksTranslated)
    for (const entry of file.entries) {
      const { outcome, ruling: id = '' } = results.get(entry) ?? {}
      if (outcome !== 'amended' && !(outcome === 'created' && mayBeExport)) continue
      const before = view.rulings.get(id ?? '')?.content
      const expected = languageOfWording(view, before ?? {})
      const code = languageOfWords(expected, entry)
      if (!code || (before && code === languageOfWords(expected, before))) continue
      const names = { found: languageName(code), expected: languageName(expected) }
      file.problem = msg('import.entrySeemsOtherLanguage', { line: entry.line, code, ...names })
      break
    }
  }
}

/** Whether the person has yet to say which language the file is in. */
export function asksForLanguage({ problem }: ReadFile): boolean {
  return problem !== undefined && isLanguageQuestion(problem)
}
