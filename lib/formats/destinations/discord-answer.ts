import { renditionOf } from '@/lib/domain/ledger/translations'
import { t } from '@/lib/domain/messages/message'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { listedInQuotes, oneLine } from '@/lib/domain/text'
import type { Original } from '../../domain/ledger/translations'
import { nameIn } from '../../domain/ledger/translations'
import type { View } from '../../domain/ledger/view'
import type { Results } from '../../domain/search/search'
import type { DiscordMessage, Embed, Links } from './discord-message'
import { embedOf, pageAddress, plain, toMessages } from './discord-message'

const ANSWER_ROOM = 2400
const MAX_RELATED = 5
/** A longer query would not leave a message room for the rest, once it is written into an address. */
const MAX_QUERY_IN_LINK = 600

/** The reply to "/ruling words". Only a search that is answered shows an answer. Any other lists questions alone. */
export function replyTo(view: View, words: string, results: Results, links: Links): DiscordMessage {
  const { answer, confidence, isQuestion, unmentioned, retired, missingId, term } = results
  const query = new URLSearchParams({ q: words }).toString()
  const linkTo = (page: string): string =>
    `<${pageAddress(links, `/faq/${view.slug}/${page}`)}${query.length > MAX_QUERY_IN_LINK ? '' : `?${query}`}>`
  const asked = `> ${plain(oneLine(words), 300)}`
  const reply = (lines: (string | false | null)[], embeds: Embed[] = []): DiscordMessage =>
    toMessages([asked, ...lines.map((line) => line || '')], embeds)[0] as DiscordMessage

  if (answer) {
    const lacking = plain(listedInQuotes(unmentioned), 300)
    return reply(
      [isQuestion && t('search.checkItsQuestion'), lacking && `${t('search.doesNotMention', { words: lacking })}.`],
      [embedOf(view, answer, links, ANSWER_ROOM)],
    )
  }
  if (missingId) return reply([t('reader.noRulingErratum', { id: plain(missingId, 100) })])
  const { items, total } = results.all
  if (confidence === 'none' || (total === 0 && !term))
    return reply([
      `${t('search.noRulingAnswers', { hasHits: true })}.`,
      t('discord.askTheCouncil', { address: linkTo('ask') }),
    ])

  const lineOf = (subject: Original): string => {
    const { question, answer: text } = renditionOf(view, subject, links.language).words
    // A statement has no question, and its start must not pass for the whole.
    const caption = question ? plain(oneLine(question), 250) : plain(oneLine(toPlainText(text)), 80)
    return `- [${subject.id}](${pageAddress(links, `/${'content' in subject ? 'rulings' : 'errata'}/${subject.id}`)}) ${caption}`
  }
  const related = {
    title: isQuestion ? t('search.mayNotAnswer') : t('discord.found', { count: total }),
    url: linkTo('search').slice(1, -1),
    description: items
      .slice(0, MAX_RELATED)
      .map(({ subject }) => lineOf(subject))
      .join('\n'),
  }
  return reply(
    [
      retired && t('discord.bestIsRetired', { id: retired.id }),
      term &&
        `${plain(nameIn(term, links.language), 200)}: <${pageAddress(links, `/faq/${view.slug}/terms/${term.id}`)}>`,
      isQuestion && t('discord.ifNoneAnswers', { address: linkTo('ask') }),
    ],
    total > 0 ? [related] : [],
  )
}
