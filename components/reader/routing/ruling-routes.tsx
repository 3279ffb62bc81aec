import { renditionOf, withWords } from '@/lib/domain/ledger/translations'
import { erratumIn, type Ruling, type View } from '@/lib/domain/ledger/view'
import { currentLanguage } from '@/lib/domain/messages/locale'
import { t } from '@/lib/domain/messages/message'
import { toPlainText } from '@/lib/domain/richtext/plain-text'
import { captionOf, titleOf } from '@/lib/domain/rulings/content'
import { houseRuleId, isHouseRule } from '@/lib/domain/rulings/ids'
import { VERDICT_LABELS } from '@/lib/domain/rulings/labels'
import { plainVerdict } from '@/lib/domain/rulings/verdict'
import { shorten } from '@/lib/domain/text'
import { paths, pathsIn, withQuery } from '../../paths'
import { ErratumPage } from '../erratum-page'
import { NotYet } from '../not-yet'
import { RulingPage } from '../ruling/ruling-page'
import { type Routed, withPreview } from './page'
import { found, loadRuling, type ServerVisit, type Visit, viewAt } from './visit'

/** How much of a question or a title goes into the name of a browser's tab. */
const TAB_TITLE_LENGTH = 80

export async function rulingPage({ source, params, query }: Visit<'id'>): Promise<Routed> {
  const id = params.id.toUpperCase()
  const isHouse = isHouseRule(id)
  const latest = await source.rulesetOfId(id)
  const view = await viewAt(source, latest, query)
  if (isHouse && !view.past?.pack) return { redirect: houseRulePath(latest, id) }
  // A copy of the past cannot know whether the id exists today.
  if (!isHouse && !latest.past) found(latest.rulings.get(id))

  const ruling = view.rulings.get(id)
  if (!ruling)
    return { title: id, body: <NotYet view={view} id={id} today={isHouse ? paths.faq(view.slug) : paths.ruling(id)} /> }
  const details = source.kind === 'server' && {
    event: await source.latestRevisionEvent(view, ruling),
    editions: await source.otherEditions(view, id, ruling.content),
  }
  const shown = withWords(ruling.content, renditionOf(view, ruling, currentLanguage()))
  return withPreview(view, {
    title: `${id}: ${shorten(captionOf(shown), TAB_TITLE_LENGTH)}`,
    // The preview's text opens with the verdict, which answers the question and not the title.
    headline: shown.question ?? titleOf(id, shown),
    description: describeForPreview({ ...ruling, content: shown }),
    path: (isHouse ? pathsIn(view) : paths).ruling(id),
    body: <RulingPage view={view} ruling={ruling} query={query} {...details} />,
  })
}

/** A house rule exists only at an event. This gives its address at the latest event that has it. */
function houseRulePath(latest: View, id: string): string {
  const pack = [...latest.packs.values()].findLast(({ houseRules }) =>
    houseRules.some(({ number }) => houseRuleId(latest, number) === id),
  )
  return withQuery(paths.ruling(id), { event: found(pack).number })
}

/** Gives the answer, after whatever a reader of the preview alone must know about it. */
function describeForPreview({ id, content, underReview }: Ruling): string {
  const { verdict, status } = content
  const answer = toPlainText(content.answer)
  const overriding = status.state === 'superseded' && isHouseRule(status.by.id) ? status.by.id : null
  const state = overriding
    ? t('reader.overriddenEventHouse', { id: overriding })
    : t('ruling.stateTitle', { state: status.state })
  const lead = [
    isHouseRule(id) && t('reader.houseRule'),
    status.state !== 'current' && state,
    underReview.length > 0 && t('reader.underReview'),
    verdict && plainVerdict(answer) !== verdict && VERDICT_LABELS[verdict],
  ]
  return [...lead.filter(Boolean), answer].join('. ')
}

export async function revisionPage({ source, params, query }: ServerVisit<'id' | 'number'>): Promise<Routed> {
  const { view, ruling } = await loadRuling(source, params.id)
  const history = await source.rulingHistory(view, ruling)
  const event = found(history.find(({ revision }) => revision?.number === Number(params.number)))
  const editions = await source.otherEditions(view, ruling.id, event.revision?.content ?? ruling.content)
  return {
    title: t('reader.revisionTitle', { id: ruling.id, number: params.number }),
    robots: 'noindex',
    body: <RulingPage view={view} ruling={ruling} event={event} query={query} editions={editions} />,
  }
}

export async function erratumPage({ source, params, query }: Visit<'id'>): Promise<Routed> {
  const latest = await source.rulesetOfId(params.id)
  const id = latest.past ? params.id.toUpperCase() : erratumIn(latest, params.id).id
  const view = await viewAt(source, latest, query)
  const erratum = view.errata.get(id)
  const ledger =
    erratum && source.kind === 'server'
      ? await source.readLedger(view, { sequences: erratum.entries, size: erratum.entries.length })
      : undefined
  const words = erratum && renditionOf(view, erratum, currentLanguage()).words
  return withPreview(view, {
    title: t('reader.erratum', { id, title: shorten(words?.question ?? '', TAB_TITLE_LENGTH) }),
    description: words && toPlainText(words.answer),
    path: paths.erratum(id),
    body: erratum ? (
      <ErratumPage view={view} erratum={erratum} events={ledger?.items} />
    ) : (
      <NotYet view={view} id={id} today={paths.erratum(id)} />
    ),
  })
}
