import { stopwords } from '@orama/stopwords/english'
import { isGermanStopWord } from './german'
import type { Language } from './language'
import { stemOf } from './stem'
import type { Token } from './tokenise'

/** How people talk about any game, beyond the library's list. Rulings are written more formally, so these would pass for rare. */
const TALK = `still now already also even ever yet anyway really actually exactly simply instead well right straight ok okay
  please anyone anybody someone somebody everyone everybody nobody something anything everything nothing thing stuff
  guy dude mate want like wish know think say said tell mean happen go come make put let need allow able suppose
  way bit lot little much many else though although since whilst didnt wont wasnt arent hes shes theyre thats theres id`

const LIGHT_KEYS: ReadonlySet<string> = new Set(
  [...stopwords.map((word) => word.replace("'", '')), ...TALK.split(/\s+/)].map(stemOf),
)

/** Whether a word says little about what is asked, however rare it is. Unlike a stop word, it is indexed. */
export function isLightWord(word: Pick<Token, 'key' | 'folded'>, language: Language | null): boolean {
  return language === 'de' ? isGermanStopWord(word.folded) : LIGHT_KEYS.has(word.key)
}
