import { EDITION } from '../citations/find'
import { resolveCitation } from '../citations/resolve'
import { describeDate } from '../dates/describe-date'
import { t } from '../messages/message'
import type { Authority, Publication, Register } from '../register/items'
import { findItem } from '../register/lookup'
import type { Wording } from '../rulings/content'
import { nameKey } from '../text'
import type { Pin } from './pin'

export interface Warning {
  kind: 'wrote-again' | 'other-game' | 'own-authority'
  message: string
  /** The message to read before going on. */
  evidence?: string
}

interface Ruleset {
  title: string
  register: Register
}

/** What a careful reader would query in a ruling's sources. None of it stops a submission. */
export function citationWarnings(
  { title, register }: Ruleset,
  wording: Wording,
  pins: Partial<Record<string, Pin>>,
): Warning[] {
  const authority = findItem(register.authorities, wording.authority)
  const cited = wording.citations
    .filter(({ text }) => text.trim())
    .map(({ text, excerpt }) => {
      const pin = pins[excerpt ?? '']
      const publication =
        findItem(register.publications, pin?.publication ?? '') ??
        resolveCitation(register, text, wording.sections, wording.authority).publication
      return { text, pin, publication }
    })

  const warnings = cited.flatMap(({ text, pin, publication }): Warning[] => [
    ...(!publication && namesOtherEdition(text, title)
      ? [{ kind: 'other-game' as const, message: t('evidence.namesAnotherEdition', { text, title }) }]
      : []),
    ...(pin?.later ? [wroteAgain(pin.author, pin.later)] : []),
    ...(publication && isOtherGame(publication.game, title)
      ? [
          {
            kind: 'other-game' as const,
            message: t('evidence.aboutAnotherGame', { name: publication.name, game: publication.game, title }),
          },
        ]
      : []),
  ])
  const isOwn = ({ text, pin, publication }: (typeof cited)[number]): boolean =>
    publication
      ? isAuthoritys(publication, authority)
      : startsWithName(text, authority) || (pin !== undefined && !/https?:/.test(text))
  if (cited.every(isOwn)) {
    const what = cited.length === 0 ? t('evidence.noSourceSo') : 'nothing'
    warnings.push({
      kind: 'own-authority',
      message: t('evidence.rulingCitesBut', { what, name: authority?.name }),
    })
  }
  return [...new Map(warnings.map((warning) => [warning.message, warning])).values()]
}

function wroteAgain(author: string, { evidence, date }: NonNullable<Pin['later']>): Warning {
  const when = date ? t('evidence.on', { date: describeDate(date) }) : ''
  return {
    kind: 'wrote-again',
    message: t('evidence.wroteAgainLater', { author: author || t('evidence.theQuotedAuthor'), when }),
    evidence,
  }
}

/** "Warhammer 6th edition" names the same game as "Warhammer Fantasy Battles, 6th edition", and "Warhammer 7th" does not. */
export function isOtherGame(game: string, title: string): boolean {
  const own = new Set(nameKey(title).split(' '))
  return (
    game !== '' &&
    nameKey(game)
      .split(' ')
      .some((word) => !own.has(word))
  )
}

function namesOtherEdition(text: string, title: string): boolean {
  const [cited, own] = [text, title].map((words) => EDITION.exec(words)?.[1])
  return cited !== undefined && own !== undefined && cited !== own
}

function isAuthoritys({ official, name, aliases }: Publication, authority: Authority | undefined): boolean {
  return !official && [name, ...aliases.map((alias) => alias.name)].some((own) => startsWithName(own, authority))
}

function startsWithName(text: string, authority: Authority | undefined): boolean {
  const names = authority ? [authority.name, ...authority.aliases] : []
  return names.some((name) => `${nameKey(text)} `.startsWith(`${nameKey(name)} `))
}
