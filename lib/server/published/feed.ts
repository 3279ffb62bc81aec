import { originalIn, renditionOf } from '@/lib/domain/ledger/translations'
import { underLanguage } from '@/lib/domain/messages/languages'
import { currentLanguage } from '@/lib/domain/messages/locale'
import type { View } from '../../domain/ledger/view'
import { t } from '../../domain/messages/message'
import { describeNotes } from '../../domain/releases/notes'
import { headline } from '../../domain/rulings/content'
import { listed, oneLine, shorten } from '../../domain/text'
import { type FeedEntry, toAtom } from '../../formats/export/atom'
import { type LedgerEvent, readLedger } from './ledger'

const MAX_ENTRIES = 50
const MAX_LINKS = 20

/** The latest decisions, adoptions, reviews and releases. `origin` is the site's address. */
export async function feedText(view: View, origin: string, language?: string): Promise<string> {
  const { slug, settings } = view
  const { items } = await readLedger(view, { kinds: ['decision', 'adoption', 'review', 'release'], size: MAX_ENTRIES })
  const [founding] = (await readLedger(view, { sequences: [1], size: 1 })).items
  const pages = origin + underLanguage(currentLanguage(), '')
  return toAtom({
    id: `urn:lawspeaker:${founding?.hash}${language ? `:${language}` : ''}`,
    title: settings.title,
    subtitle: settings.description,
    updated: (items[0] ?? founding)?.recordedAt ?? '',
    page: `${pages}/faq/${slug}`,
    self: `${origin}/api/v1/rulesets/${slug}/feed${language ? `?language=${language}` : ''}`,
    entries: items.map((event) => entryOf(view, event, pages, language)),
  })
}

function entryOf(view: View, event: LedgerEvent, origin: string, language?: string): FeedEntry {
  const { sequence, hash, recordedAt, kind, reason, rulings, errata, release } = event
  const common = { id: `urn:lawspeaker:${hash}`, updated: recordedAt }
  if (release) {
    const paragraphs = [release.preface, `${describeNotes(release.counts)}.`].filter(Boolean)
    const page = `${origin}/faq/${view.slug}/releases/${release.id}`
    return { ...common, title: t('feed.release', { name: release.name }), page, paragraphs, links: [] }
  }
  const links = [...new Set([...rulings, ...errata, ...event.translations.map(({ id }) => id)])]
    .slice(0, MAX_LINKS)
    .map((id) => {
      const ruling = view.rulings.get(id)
      const caption = oneLine(headline(renditionOf(view, originalIn(view, id), language).words))
      const text = `${id}: ${ruling ? shorten(caption, 160) : caption}`
      return { text, href: `${origin}/${ruling ? 'rulings' : 'errata'}/${id}` }
    })
  const counts = [
    rulings.length > 0 && t('count.rulings', { count: rulings.length }),
    errata.length > 0 && t('count.errata', { count: errata.length }),
    event.translations.length > 0 && t('count.translations', { count: event.translations.length }),
  ].filter((part) => part !== false)
  const subject =
    links.length === 1 && event.translations.length === 0
      ? links[0]?.text
      : listed(counts) || shorten(oneLine(reason), 100)
  const page = `${origin}/faq/${view.slug}/ledger/${sequence}`
  return { ...common, title: t('feed.entry', { kind, subject }), page, paragraphs: [reason], links }
}
