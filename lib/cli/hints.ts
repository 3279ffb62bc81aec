import { type Code, type Message, messagesIn, t } from '../domain/messages/message'

type Hint = (params: NonNullable<Message['params']>) => string

/** The flag that settles each message. The desk has a control instead, so the messages themselves name no flag. */
const HINTS: Partial<Record<Code, Hint>> = {
  'import.alsoErrata': () => '--as errata',
  'import.quotesErrata': () => '--publication NAME',
  'import.isErrata': () => '--as errata',
  'import.isCatalogue': () => '--as catalogue',
  'import.noEntries': () => '--statements',
  'import.heldAsSource': () => '--statements',
  'import.whichAnswers': () => '--column NAME=answer',
  'import.mayBeTerms': () => '--as terms',
  'import.whichNames': () => '--column NAME=name',
  'import.seemsTranslated': () => '--language CODE, with the ruleset’s own if it renames them',
  'import.entrySeemsOtherLanguage': ({ code }) => `--language ${String(code)}`,
  'translation.isOlder': () => '--stale',
  'import.seemsOtherLanguage': ({ code }) => `--language ${String(code)}`,
  'import.whichPrinting': () => '--publication NAME --printing NAME',
  'import.hiddenQuestions': () => '--hidden',
  'import.hiddenLeftOut': () => '--hidden',
  'import.unusedColumnHasSentences': ({ name }) => `--column "${String(name)}=FIELD"`,
  'import.bookMadeUp': ({ heading }) => `--book "${String(heading)}=NAME"`,
  'import.doubtfulEncoding': () => '--encoding NAME',
  'import.damagedText': () => '--encoding NAME',
  'import.needsAddress': () => '--address URL',
  'import.severalNotes': () => '--split',
  'import.dateAmbiguous': () => '--dates dmy or mdy',
  'import.bookGuessed': ({ heading }) => `--book "${String(heading)}=NAME"`,
  'import.bookUnknown': ({ heading }) => `--book "${String(heading)}=NAME"`,
  'import.whichBook': () => '--book "HEADING=NAME", or --publication NAME for the whole file',
}

/** Gives a server's sentence, followed by the flags that settle its cause. An older server sends no cause. */
export function withHints(sentence: string, cause: Message | undefined): string {
  const hints = (cause ? messagesIn(cause) : []).flatMap(({ code, params = {} }) => HINTS[code]?.(params) ?? [])
  return [sentence, ...hints.map((flags) => t('cli.useFlags', { flags }))].join(' ')
}
