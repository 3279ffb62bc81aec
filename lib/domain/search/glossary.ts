import { append } from '../index-by'
import { fold, foldUmlauts } from '../text'
import { germanStem, possibleStems } from '../words/german'
import entries from './german-english.json'

// A stem cannot lead from a German question to an English ruling, so everyday words of any game are translated.
// An entry is a word as a dictionary has it, with any irregular forms or words that mean the same.
const byWord = new Map<string, string[]>()
const byStem = new Map<string, string[]>()
for (const [forms, translations] of Object.entries(entries)) {
  for (const form of forms.split(' ')) {
    for (const english of translations.split(' ')) {
      append(byWord, foldUmlauts(form), english)
      append(byStem, germanStem(fold(form)), english)
    }
  }
}

/** Gives the English words for a folded German one, in any of its forms. It gives none for a word that it lacks. */
export function englishFor(folded: string): string[] {
  const lists = [byWord.get(foldUmlauts(folded)), ...possibleStems(folded).map((stem) => byStem.get(stem))]
  return lists.find(Boolean) ?? []
}
