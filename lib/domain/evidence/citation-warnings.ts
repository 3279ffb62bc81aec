import { EDITION } from '../citations/find'
import { resolveCitation } from '../citations/resolve'
import { describeDate } from '../dates/describe-date'
import type { View } from '../ledger/view'
import { say, t } from '../messages/message'
import { missingRules } from '../precedent/citation-remarks'
import type { Authority, Publication } from '../register/items'
import { findItem } from '../register/lookup'
import type { Wording } from '../rulings/content'
import { nameKey } from '../text'
import type { Pin } from './pin'

export interface Warning {
  kind: 'wrote-again' | 'other-game' | 'own-authority' | 'missing-rule'
  message: string
  /** The message to read before going on. */
  evidence?: string
}

interface Ruleset {
  title: string
  register: View['register']
  numberings?: View['numberings']
}

/** What a careful reader would query in a ruling's sources. None of it stops a submission. */
export function citationWarnings(ruleset: Ruleset, wording: Wording, pins: Partial<Record<string, Pin>>): Warning[] {
  const { title, register, numberings = [] } = ruleset
  const authority = findItem(register.authorities, wording.authority)
  const cited = wording.citations
    .filter(({ text }) => text.trim())
    .map(({ text, excerpt }) => {
      const pin = pins[excerpt ?? '']
      const resolved = resolveCitation(register, text, wording.sections, wording.authority)
      const publication = findItem(register.publications, pin?.publication ?? '') ?? resolved.publication
      return { text, pin, publication, resolved }
    })

  const warnings: Warning[] = []
  const warn = (kind: Warning['kind'], message: string): void => void warnings.push({ kind, message })
  for (const { text, pin, publication, resolved } of cited) {
    for (const remark of missingRules({ register, numberings }, resolved)) warn('missing-rule', say(remark))
    if (!publication && namesOtherEdition(text, title)) warn('other-game', t('evidence.otherEdition', { text, title }))
    if (pin?.later) warnings.push(wroteAgain(pin.author, pin.later))
    if (publication && isOtherGame(publication.game, title))
      warn('other-game', t('evidence.aboutAnotherGame', { name: publication.name, game: publication.game, title }))
  }
  const citesItself = ({ text, pin, publication }: (typeof cited)[number]): boolean =>
    publication
      ? belongsTo(publication, authority)
      : startsWithName(text, authority) || (pin !== undefined && !/https?:/.test(text))
  if (cited.every(citesItself))
    warn('own-authority', t('evidence.citesItself', { hasSources: cited.length > 0, name: authority?.name }))
  return [...new Map(warnings.map((warning) => [warning.message, warning])).values()]
}

function wroteAgain(author: string, { evidence, date }: NonNullable<Pin['later']>): Warning {
  const when = { hasDate: Boolean(date), date: date && describeDate(date) }
  const message = t('evidence.wroteAgain', { hasAuthor: author !== '', author, ...when })
  return { kind: 'wrote-again', message, evidence }
}

/** "Warhammer 6th edition" names the same game as "Warhammer Fantasy Battles, 6th edition", and "Warhammer 7th" does not. */
export function isOtherGame(game: string, title: string): boolean {
  const titleWords = nameKey(title).split(' ')
  const gameWords = nameKey(game).split(' ')
  return game !== '' && gameWords.some((word) => !titleWords.includes(word))
}

function namesOtherEdition(text: string, title: string): boolean {
  const cited = EDITION.exec(text)?.[1]
  const ours = EDITION.exec(title)?.[1]
  return cited !== undefined && ours !== undefined && cited !== ours
}

function belongsTo({ official, name, aliases }: Publication, authority: Authority | undefined): boolean {
  return !official && [name, ...aliases.map((alias) => alias.name)].some((title) => startsWithName(title, authority))
}

function startsWithName(text: string, authority: Authority | undefined): boolean {
  const names = authority ? [authority.name, ...authority.aliases] : []
  return names.some((name) => `${nameKey(text)} `.startsWith(`${nameKey(name)} `))
}
