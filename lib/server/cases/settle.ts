import { readingLocale } from '@/lib/domain/ledger/reading-locale'
import { underLanguage } from '@/lib/domain/messages/languages'
import { currentLanguage, inLocale } from '@/lib/domain/messages/locale'
import type { Change } from '../../domain/council/change'
import { tellsOfCoinToss } from '../../domain/evidence/notes'
import type { Method, Story } from '../../domain/ledger/story'
import { t } from '../../domain/messages/message'
import { REDACTED } from '../../domain/redaction/find-names'
import type { Case } from '../db/generated/client'
import { OPEN_CASES } from '../evidence/open-cases'
import { excerptsOfChanges } from '../evidence/pins'
import { notify } from '../notifications/notify'
import { queueMail } from '../notifications/outbox'
import type { Scope } from '../scope'
import { loadCaseThreads } from './case'

const BEGINNINGS: Partial<Record<string, Story['began']>> = {
  note: 'table',
  question: 'reader',
  mail: 'list',
  forum: 'forum',
  minutes: 'meeting',
}

/** Links a case to its precedent and tells those who asked. The caller puts the story in the ledger. */
export async function settleCase(scope: Scope, settled: Case, ruling: string, wasDecided: boolean): Promise<Story> {
  const { id, number, origin, method, openedBy, owner } = settled
  await scope.tx.case.update({ where: { id }, data: { state: 'settled', ruling } })
  await notify(scope, 'settled', number, [openedBy, owner ?? openedBy])

  const items = (await loadCaseThreads(scope, settled))
    .flatMap((thread) => thread.items)
    .filter(({ kind }) => BEGINNINGS[kind])
  const questions = items.filter(({ kind, address }) => kind === 'question' && address && !address.includes(REDACTED))
  for (const [address, language] of new Map(questions.map((item) => [item.address, item.language]))) {
    const letter = inLocale(readingLocale(scope.view, language), () => ({
      subject: t('cases.yourQuestionAbout', { title: scope.view.settings.title }),
      text: t('cases.questionYouSent'),
      path: underLanguage(currentLanguage(), `/rulings/${ruling}`),
    }))
    await queueMail(scope.tx, [address], letter)
  }
  const opening = { table: 'note', reader: 'question' }[origin]
  const first = items.find(({ kind }) => kind === opening) ?? items[0]
  return {
    case: number,
    ruling,
    began: BEGINNINGS[first?.kind ?? ''] ?? 'archive',
    method: (method as Method | null) ?? (first?.kind === 'note' && tellsOfCoinToss(first.text) ? 'chance' : null),
    date: first?.date?.slice(0, 7) ?? null,
    messages: items.filter(({ kind }) => kind === 'mail').length,
    wasDecided,
  }
}

/** Settles the cases that these enacted changes were drafted for. `ids` has each change's ruling by its key. */
export async function settleDrafted(scope: Scope, changes: Change[], ids: Record<string, string>): Promise<Story[]> {
  const cases = await scope.tx.case.findMany({
    where: { rulesetId: scope.rulesetId, state: { in: OPEN_CASES }, changeKey: { not: null } },
    orderBy: { number: 'asc' },
  })
  const stories: Story[] = []
  for (const drafted of cases) {
    const ruling = ids[drafted.changeKey ?? '']
    if (!ruling) continue
    const draftedChanges = changes.filter(({ key }) => key === drafted.changeKey)
    await addCited(scope, drafted, draftedChanges)
    stories.push(await settleCase(scope, drafted, ruling, false))
  }
  return stories
}

/** The notes and threads that its ruling quotes are part of a case's story, whether or not anyone added them. */
async function addCited({ tx, rulesetId }: Scope, { id: caseId }: Case, changes: Change[]): Promise<void> {
  const cited = await tx.evidence.findMany({
    where: {
      rulesetId,
      kind: { in: ['note', 'mail', 'forum', 'minutes'] },
      excerpts: { some: { digest: { in: excerptsOfChanges(changes) } } },
    },
    select: { id: true },
  })
  await tx.caseEvidence.createMany({ data: cited.map(({ id }) => ({ caseId, evidenceId: id })), skipDuplicates: true })
}
