import { fromMarkdown } from '@/lib/domain/richtext/from-markdown'
import { readDraftedTranslations, saveTranslation } from '@/lib/server/drafting/save-translation'
import { importFiles } from '@/lib/server/imports/import-files'
import { file, newClub, OPERATOR } from './club'

const ENGLISH_FAQ = `# Oven rules

## Movement

Q: How far can a cart move along the road in one turn?
Ruling: It moves 8", or 2D6" when it is going downhill.

Q: Can a cart turn around on a bridge?
Ruling: No. It has to leave the bridge first.

## Loading

Q: Can a cart carry more than 3 sacks of flour?
Ruling: Yes, but each further sack gives it -1 to its speed.

Q: Who unloads a cart when its driver has run away?
Ruling: Any baker who stands next to it may do so.
`

export const GERMAN_FAQ = `# Ofenregeln

## Bewegung

Frage: Wie weit darf sich ein Karren in einem Spielzug auf der Strasse bewegen?
Antwort: Er bewegt sich 8", oder 2W6", wenn es bergab geht.

Frage: Darf ein Karren auf einer Brücke wenden?
Antwort: Nein. Er muss die Brücke zuerst verlassen.

## Beladen der Karren

Frage: Darf ein Karren mehr als 3 Säcke Mehl tragen?
Antwort: Ja, aber jeder weitere Sack gibt ihm -1 auf seine Geschwindigkeit.

Frage: Wer entlädt einen Karren, wenn sein Fahrer davongelaufen ist?
Antwort: Das darf jeder Bäcker tun, der daneben steht.
`

export const BRIDGE = {
  question: 'Darf ein Karren auf einer Brücke wenden?',
  answer: 'Nein. Er muss die Brücke zuerst verlassen.',
}

/** A club whose rulings 4 to 7 are `ENGLISH_FAQ`. The one on the bridge is number 5. */
export async function translatingClub() {
  const club = await newClub()
  const { ruleset, ada, bo } = club
  const bring = (text, language?, options = {}) =>
    importFiles(OPERATOR, {
      ruleset,
      files: [typeof text === 'string' ? file(text, 'faq.md') : text],
      adopt: true,
      ...(language && { evidence: { language } }),
      ...options,
    })
  await bring(ENGLISH_FAQ)
  /** Opens the translator's page now, and gives the function that saves it. */
  const open = async (number, by = ada) => {
    const id = club.id(number)
    const { revision, translations } = (await club.view()).rulings.get(id)
    const drafted = (await readDraftedTranslations(by, { ruleset, language: 'de' })).get(id)?.stamp
    const seen = { ruleset, id, language: 'de', revision, replaces: translations?.de?.sequence ?? 0, drafted }
    return async (words, submit = false) => ({
      ruleset,
      ...(await saveTranslation(by, {
        ...seen,
        submit,
        words: words && { ...words, answer: fromMarkdown(words.answer) },
      })),
    })
  }
  const translate = async (number, words) => club.vote(bo, await (await open(number))(words, true))
  return {
    ...club,
    bring,
    open,
    translate,
    change: (number, words) => ({ kind: 'translate', id: club.id(number), language: 'de', words }),
  }
}
