import { inQuotes } from '@/lib/domain/messages/message'
import { indexBy } from '../../domain/index-by'
import type { Entry } from '../../domain/ledger/entry'
import { wordsIn } from '../../domain/ledger/free-text'
import { t } from '../../domain/messages/message'
import { REGISTER_KINDS } from '../../domain/register/items'
import { wordingOf } from '../../domain/rulings/content'
import { listed } from '../../domain/text'
import { loadDraft, OPEN_STATES } from '../proposals/proposal'
import { loadReleaseWords } from '../releases/release-words'
import type { Run, Stay } from './redaction-run'

/** Lists in the report each place where the name must stay, the public ones first. `entries` is the whole ledger. */
export async function listStays(run: Run, entries: Entry[]): Promise<void> {
  const stays = [
    ...(await inReleases(run)),
    ...inRulings(run, entries),
    ...inErrata(run, entries),
    ...inAddresses(run),
    ...(await inMembers(run)),
    ...(await inProposals(run)),
    ...(await inDestinations(run)),
    ...inWhatWasLeft(run),
  ]
  run.report.stays = stays.sort((a, b) => Number(b.isPublic) - Number(a.isPublic))
}

/** The longest part of the name that a text has, in quotes. Null if it has none. */
function foundIn({ finderIn }: Run, text: string): string | null {
  const found = finderIn(null)(text).map(({ from, to }) => text.slice(from, to))
  return found.length > 0 ? inQuotes(found.reduce((a, b) => (b.length > a.length ? b : a))) : null
}

async function inReleases(run: Run): Promise<Stay[]> {
  const { slug, releases } = run.scope.view
  const stays: Stay[] = []
  for (const { id, name, withheldAt } of releases) {
    const found = foundIn(run, await loadReleaseWords(run.scope, id))
    if (!found) continue
    const why = t('redaction.releaseNeverChanges', { found, isWithheld: Boolean(withheldAt) })
    const path = `/desk/rulesets/${slug}/releases#withhold`
    stays.push({ place: t('redaction.releaseNamed', { name }), path, isPublic: !withheldAt, why })
  }
  return stays
}

function inRulings(run: Run, entries: Entry[]): Stay[] {
  const { rulings } = run.scope.view
  run.report.rulings = [...rulings.values()].flatMap(({ id, content }) =>
    run.redactor.whole(wordsIn(wordingOf(content))).length > 0 ? id : [],
  )
  const naming = entries
    .flatMap(({ revisions }) => revisions)
    .map(({ ruling, number, content }) => ({ ruling, number, found: foundIn(run, wordsIn(wordingOf(content))) }))
    .filter(({ found }) => found)
  return [...indexBy(naming, ({ ruling }) => [ruling])].map(([id, revisions]) => {
    const last = revisions.at(-1)
    const list = listed(revisions.map(({ number }) => String(number)))
    return {
      place: t('redaction.revisions', { id, count: revisions.length, list }),
      path: `/rulings/${id}/history`,
      isPublic: true,
      why: t('redaction.rulingsOwnWords', {
        found: last?.found,
        isCurrent: last?.number === rulings.get(id)?.revision,
      }),
    }
  })
}

function inErrata(run: Run, entries: Entry[]): Stay[] {
  const found = entries
    .flatMap(({ errata }) => errata)
    .map(({ id, content }) => [id, foundIn(run, wordsIn(content))] as const)
  return [...new Map(found.filter(([, words]) => words))].map(([id, words]) => ({
    place: t('redaction.erratum', { id }),
    path: `/errata/${id}`,
    isPublic: true,
    why: t('redaction.ownWordsOnce', { words }),
  }))
}

/** An id is made from a name, in small letters, and is part of an address. */
function inAddresses({ scope: { view }, redactor }: Run): Stay[] {
  const ids = [
    view.slug,
    ...view.releases.map(({ id }) => id),
    ...REGISTER_KINDS.flatMap((kind) => [...view.register[kind].keys()]),
  ]
  return [...new Set(ids)]
    .filter((id) => redactor.whole(id).length > 0)
    .map((id) => ({
      place: t('redaction.idPlace', { id }),
      path: null,
      isPublic: true,
      why: t('redaction.addressOnceWorked'),
    }))
}

async function inMembers({ scope: { tx, rulesetId }, redactor }: Run): Promise<Stay[]> {
  const stays: Stay[] = []
  for (const { id, name, email } of await tx.person.findMany({ orderBy: { name: 'asc' } })) {
    const isNamed = redactor.whole(name).length > 0
    if (!isNamed && redactor.whole(email).length === 0) continue
    const votes = await tx.vote.count({ where: { rulesetId, person: id, version: { proposal: { state: 'enacted' } } } })
    const isPublic = isNamed && votes > 0
    const why = t('redaction.readersSeeName', { isPublic })
    stays.push({ place: t('redaction.theAccountOf', { name }), path: null, isPublic, why })
  }
  return stays
}

async function inProposals(run: Run): Promise<Stay[]> {
  const { scope, redactor, report } = run
  const { tx, rulesetId, view } = scope
  const stays: Stay[] = []
  for (const proposal of await tx.proposal.findMany({ where: { rulesetId }, orderBy: { number: 'asc' } })) {
    const where = { proposalId: proposal.id }
    const draft = wordsIn(await loadDraft(scope, proposal))
    const versions = await tx.proposalVersion.findMany({ where, select: { title: true, reason: true, changes: true } })
    const displaced = await tx.liveDocument.findMany({ where, select: { displaced: true } })
    const isOpen = OPEN_STATES.includes(proposal.state)
    if (isOpen && redactor.whole(draft).length > 0) report.proposals.push(proposal.number)

    const found = foundIn(run, `${draft} | ${wordsIn([versions, displaced])}`)
    if (!found) continue
    stays.push({
      place: t('redaction.proposalDesk', { number: proposal.number }),
      path: `/desk/rulesets/${view.slug}/proposals/${proposal.number}`,
      isPublic: false,
      why: t('redaction.whatCouncilAsked', { found, isOpen }),
    })
  }
  return stays
}

/** What was sent cannot be searched from here, so each place that has had a delivery is named. */
async function inDestinations({ scope: { tx, rulesetId, view } }: Run): Promise<Stay[]> {
  const sentTo = await tx.destination.findMany({
    where: { rulesetId, reachedAt: { not: null } },
    orderBy: { createdAt: 'asc' },
  })
  return sentTo.map(({ id, name }) => ({
    place: t('redaction.destination', { name }),
    path: `/desk/rulesets/${view.slug}/destinations/${id}`,
    isPublic: false,
    why: t('redaction.sentThere'),
  }))
}

function inWhatWasLeft({ report, hits, spared }: Run): Stay[] {
  const { entries } = report.counts
  const sparedPlaces = [...hits.values()].filter(({ id }) => spared.has(id))
  const stays: Stay[] = [...new Map(sparedPlaces.map((hit) => [`${hit.place} ${hit.path}`, hit])).values()].map(
    ({ place, path }) => ({
      place,
      path,
      isPublic: path?.startsWith('/faq/') ?? false,
      why: t('redaction.youSpared'),
    }),
  )
  if (report.unread.length > 0) {
    const place = t('count.picturesOrScans', { count: report.unread.length })
    stays.push({ place, path: null, isPublic: false, why: t('redaction.theseCannotSearched') })
  }
  if (entries > 0) {
    const place = t('redaction.storedFormLedger', { count: entries })
    stays.push({ place, path: null, isPublic: false, why: t('redaction.noPageDownload') })
  }
  return stays
}
