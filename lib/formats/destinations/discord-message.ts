// Messages for Discord, within its documented lengths.
import type { Ruling } from '@/lib/domain/ledger/ruling'
import { isCurrent } from '@/lib/domain/ledger/ruling'
import { renditionOf, translationNote } from '@/lib/domain/ledger/translations'
import { underLanguage } from '@/lib/domain/messages/languages'
import { currentLanguage } from '@/lib/domain/messages/locale'
import { t } from '@/lib/domain/messages/message'
import { authorityOf } from '@/lib/domain/precedent/listings'
import { overruledBy } from '@/lib/domain/precedent/web'
import { diagramsIn } from '@/lib/domain/richtext/node-rules'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { describeStatus } from '@/lib/domain/rulings/labels'
import { errataOnRuling } from '@/lib/domain/terms/errata-on-ruling'
import { filedNames } from '@/lib/domain/terms/term-errata'
import { listed, oneLine, shorten } from '@/lib/domain/text'
import type { Original } from '../../domain/ledger/translations'
import type { View } from '../../domain/ledger/view'

const MAX_CONTENT = 2000
const MAX_TITLE = 256
const MAX_EMBEDS = 10
/** Of the titles, descriptions and footers of all of a message's embeds together. */
const MAX_EMBEDDED = 6000
/** Discord allows 2,048. */
const MAX_FOOTER = 300
const MAX_QUESTION = 1000

export interface Embed {
  title: string
  url: string
  description: string
  footer?: { text: string }
}

export interface DiscordMessage {
  content: string
  embeds: Embed[]
  /** Empty, so that nothing in a ruling pings anyone. */
  allowed_mentions: { parse: [] }
}

/** Where a message's links lead, and in which language. */
export interface Links {
  origin: string
  language?: string
}

/** Gives the address of a reading page, in the current language. */
export function pageAddress({ origin }: Links, path: string): string {
  return origin + underLanguage(currentLanguage(), path)
}

/** Gives users' text so that Discord shows it as typed, in at most `max` characters. */
export function plain(text: string, max: number): string {
  const escaped = escapeMarkup(text)
  return escaped.length <= max ? escaped : shorten(escaped, max - 1).replace(/(?<!\\)((?:\\\\)*)\\…$/, '$1…')
}

/** Escapes emphasis, spoilers, links and mentions anywhere, and a heading, a quote or a list at the start of a line. */
function escapeMarkup(text: string): string {
  return text.replace(/[\\*_~`|[\]<@]|(?<=^ *)[#>-]|(?<=^ *\d+)\./gm, '\\$&')
}

/** Gives the lines and embeds as few messages as hold them. The first has the lines. */
export function toMessages(lines: string[], embeds: Embed[]): DiscordMessage[] {
  const message = (content: string): DiscordMessage => ({ content, embeds: [], allowed_mentions: { parse: [] } })
  const sizeOf = (some: Embed[]): number =>
    some.reduce(
      (sum, { title, description, footer }) => sum + title.length + description.length + (footer?.text.length ?? 0),
      0,
    )
  const messages = [message(shorten(lines.filter(Boolean).join('\n'), MAX_CONTENT - 1))]
  for (const embed of embeds) {
    const last = messages.at(-1)?.embeds ?? []
    if (last.length === MAX_EMBEDS || sizeOf([...last, embed]) > MAX_EMBEDDED) messages.push(message(''))
    messages.at(-1)?.embeds.push(embed)
  }
  return messages
}

/**
 * Shows a ruling or an erratum: its question first, since a Yes or a No answers that. `room` is how much of the answer
 * may be given, up to 2,400 characters. One that is cut short or has a picture says so.
 */
export function embedOf(view: View, subject: Original, links: Links, room: number, label = ''): Embed {
  const shown = renditionOf(view, subject, links.language)
  const question = shown.words.question ?? ''
  const ruling = 'content' in subject ? subject : null
  const isRetired = ruling !== null && !isCurrent(ruling)
  const answer = isRetired ? '' : toPlainText(shown.words.answer)
  const isCut = escapeMarkup(answer).length > room || escapeMarkup(question).length > MAX_QUESTION
  const cautions = [
    isRetired && describeStatus(ruling.content.status),
    isCut && t('discord.shortened'),
    !isRetired && diagramsIn(shown.words.answer).length > 0 && t('discord.hasDiagram'),
    ...(ruling && !isRetired ? cautionsOn(view, ruling) : []),
    translationNote(shown),
  ]
  const paragraphs = [
    question && `**${plain(oneLine(question), MAX_QUESTION)}**`,
    plain(answer, room),
    plain(cautions.filter(Boolean).join(' '), 600),
  ]
  const footer = ruling && [authorityOf(view, ruling)?.name, ...ruling.content.citations.map(({ text }) => text)]
  return {
    title: plain(
      [subject.id, label, ruling && filedNames(view, ruling.content)].filter(Boolean).join(' · '),
      MAX_TITLE,
    ),
    url: pageAddress(links, `/${ruling ? 'rulings' : 'errata'}/${subject.id}`),
    description: paragraphs.filter(Boolean).join('\n\n'),
    ...(footer && { footer: { text: shorten(footer.filter(Boolean).join(' · '), MAX_FOOTER) } }),
  }
}

/** What the ruling's page warns of. */
function cautionsOn(view: View, ruling: Ruling): (string | false)[] {
  const rival = overruledBy(view, ruling)
  const errata = errataOnRuling(view, ruling.content, ruling).bearing.map(({ id }) => id)
  return [
    ruling.underReview.length > 0 && t('discord.underReview'),
    rival !== undefined && t('discord.overruled', { id: rival.id }),
    errata.length > 0 && t('discord.seeErrata', { ids: listed(errata) }),
  ]
}
