import { headlineOf } from '@/lib/domain/destinations/bulletin'
import { t } from '@/lib/domain/messages/message'
import { countNotes, describeNotes } from '@/lib/domain/releases/notes'
import type { Bulletin } from '../../domain/destinations/bulletin'
import type { DiscordMessage } from './discord-message'
import { embedOf, pageAddress, plain, toMessages } from './discord-message'

/** A channel is for reading, so a long list is left to its page. */
const MAX_SHOWN = 10
const ANSWER_ROOM = 1200
const PREFACE_ROOM = 1000

/** Gives what a channel is told. That is nothing where no ruling or erratum has changed, unless a release is named. */
export function announce(bulletin: Bulletin, origin: string, showsRulings: boolean): DiscordMessage[] {
  const { view, release, notes, language } = bulletin
  if (notes?.length === 0 && !release) return []
  const links = { origin, language }
  const faq = `/faq/${view.slug}`
  const more = (notes?.length ?? 0) - MAX_SHOWN
  const page = release ? `${faq}/releases/${release.id}` : notes ? `${faq}/ledger/${view.sequence}` : faq
  const title = plain(view.settings.title, 200)
  const lines = [
    notes ? `**${title} · ${plain(headlineOf(bulletin), 300)}**` : t('discord.nowFollows', { title }),
    release ? plain(release.preface, PREFACE_ROOM) : '',
    release && notes ? `${describeNotes(countNotes(notes))}.` : '',
    showsRulings && more > 0 ? t('discord.firstOnly', { count: MAX_SHOWN }) : '',
    // In angle brackets, Discord adds no preview of the page.
    `<${pageAddress(links, page)}>`,
  ]
  const shown = (showsRulings && notes?.slice(0, MAX_SHOWN)) || []
  return toMessages(
    lines,
    shown.map(({ kind, after }) => embedOf(view, after, links, ANSWER_ROOM, t(`discordNote.${kind}`))),
  )
}
