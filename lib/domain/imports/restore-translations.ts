import type { Change } from '../council/change'
import type { Dataset } from '../dataset/schema'
import { parseInput } from '../input'
import { msg } from '../messages/message'
import { refusingAt } from '../refusal'
import { languageTag } from '../register/items'
import { fromMarkdown } from '../richtext/from-markdown'
import { mapMentions, withoutLostDiagrams } from '../richtext/map'
import { paragraphs } from '../richtext/nodes'
import { translatableOf, translatableSchema } from '../rulings/translatable'

/** The changes that bring a dataset's translations along with `arriving`, the changes that restore their originals. */
export function restoreTranslations(
  dataset: Dataset,
  arriving: Change[],
  renamed: (id: string) => string | null,
  has: (picture: string) => boolean,
): Change[] {
  const originals = new Map(
    arriving.flatMap((change) =>
      change.kind === 'create' || change.kind === 'erratum'
        ? [[change.id, translatableOf('wording' in change ? change.wording : change.erratum)]]
        : [],
    ),
  )
  const ofRulings = dataset.rulings.flatMap(({ id, translations = {} }) =>
    Object.entries(translations).map(([language, { title, question, answer, outdated }]) => {
      const text = mapMentions(withoutLostDiagrams(fromMarkdown(answer.markdown), has), renamed)
      return { id, language, outdated, words: { title, question, answer: text } }
    }),
  )
  const ofErrata = dataset.errata.flatMap(({ id, translations = {} }) =>
    Object.entries(translations).map(([language, { title, text, outdated }]) => {
      return { id, language, outdated, words: { question: title, answer: paragraphs(text.split('\n')) } }
    }),
  )
  return [...ofRulings, ...ofErrata].flatMap(({ outdated, ...given }, index): Change[] => {
    const id = renamed(given.id) ?? ''
    const original = originals.get(id)
    if (!original) return []
    return refusingAt(msg('import.cannotBeStored', { id: given.id }), () => {
      const translation = {
        language: parseInput(languageTag, given.language),
        words: parseInput(translatableSchema, given.words),
      }
      return [
        {
          kind: 'translate',
          key: `t${index + 1}`,
          id,
          original,
          before: null,
          ...translation,
          ...(outdated && { isOutdated: true }),
        },
      ]
    })
  })
}
