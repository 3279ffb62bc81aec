import { redirect } from 'next/navigation'
import { deskPaths } from '@/components/paths'
import { Cluster, Lines, TapLink } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import type { Catalogues } from '@/lib/domain/builder/catalogue'
import { rarityOf } from '@/lib/domain/builder/rarity'
import type { Change } from '@/lib/domain/council/change'
import { withHeldItems } from '@/lib/domain/council/held-register'
import { boundIds } from '@/lib/domain/ledger/builder-state'
import { featuresOn } from '@/lib/domain/ledger/features'
import { rulesetLanguage } from '@/lib/domain/ledger/reading-locale'
import type { View } from '@/lib/domain/ledger/view'
import { memoiseWeakly } from '@/lib/domain/memoise'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { authorise } from '@/lib/domain/permissions'
import type { Register, Term } from '@/lib/domain/register/items'
import { liveItems } from '@/lib/domain/register/lookup'
import { headline } from '@/lib/domain/rulings/content'
import { describeCorrected } from '@/lib/domain/terms/term-errata'
import { readBuilder } from '@/lib/server/builder/read-builder'
import { readDraftedCases } from '@/lib/server/cases/read-drafted-cases'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { stampOfSaves } from '@/lib/server/live/outline'
import { OPEN_STATES } from '@/lib/server/proposals/proposal'
import { readReview } from '@/lib/server/review/read-review'
import { readProposal } from '@/lib/server/voting/read-proposal'
import { requireMember } from '@/lib/web/auth/session'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../../desk-page'
import { OpenComments } from '../discussion'
import { FlagGrounds } from '../flag-grounds'
import type { RulesetContext } from './context'
import styles from './editor.module.css'
import { EditorGate } from './editor-gate'

export const generateMetadata = titled('editor.editAProposal')

const PAGE_SIZE = 5

export default deskPage<'ruleset' | 'number'>(async ({ actor, params, query }) => {
  const { view, rights, flagged } = await readReview(actor, { ruleset: params.ruleset })
  authorise(rights, 'draft')
  const at = { ruleset: view.slug, proposal: Number(params.number) }
  const { title, reason, editorial, notBefore, state, stateNote, version, editCostsVote, changes, outline } =
    await readDraft(actor, at)
  const back = deskPaths.proposal(at.ruleset, at.proposal)
  if (!OPEN_STATES.includes(state)) redirect(back)

  const report = await readProposal(actor, at)
  const objections = report.discussion.filter(({ vote }) => vote?.counts && vote.choice === 'object')
  const wanted = changes.findIndex(({ change, conflict }) => (query.change ? change.key === query.change : conflict))
  const numbered = changes.map((entry, index) => ({ ...entry, position: index + 1 }))
  const page = pageOf(numbered, query.page ?? Math.floor(wanted / PAGE_SIZE) + 1, PAGE_SIZE)
  const cases = await readDraftedCases(actor, { ruleset: at.ruleset, keys: page.items.map(({ change }) => change.key) })

  const elsewhere = numbered.flatMap((entry) =>
    page.items.includes(entry) ? [] : { key: entry.change.key, saves: entry.saves },
  )
  const { id, name } = await requireMember()
  const amended = page.items.flatMap(({ change }) =>
    change.kind === 'amend' ? (view.rulings.get(change.ruling) ?? []) : [],
  )

  const notes = (
    <>
      {objections.map(({ name, text }) => (
        <Notice key={name} tone="warn" title={t('editor.objects', { name })}>
          <Lines>{text ?? t('editor.reasonMeetingsMinutes')}</Lines>
        </Notice>
      ))}
      {stateNote && <Notice tone={state === 'returned' ? 'warn' : 'info'}>{stateNote}</Notice>}
      {state === 'voting' && <Notice role="status">{t('editor.councilVotingVersion', { version })}</Notice>}
      {amended.map((ruling) => (
        <FlagGrounds
          key={ruling.id}
          view={view}
          title={t('editor.isFlagged', { id: ruling.id })}
          flags={flagged.get(ruling) ?? []}
        />
      ))}
    </>
  )

  return (
    <div className={styles.page} data-whole-window>
      <div className={styles.head}>
        <h1>{t('editor.editTheDraft')}</h1>
        <Cluster>
          <TapLink href="/desk">{t('desk.desk')}</TapLink>
          <TapLink href={deskPaths.ruleset(at.ruleset)}>{view.settings.title}</TapLink>
          <TapLink href={back}>{t('editor.proposal', { proposal: at.proposal })}</TapLink>
          {cases.map(({ number }) => (
            <TapLink key={number} href={deskPaths.case(at.ruleset, number)}>
              {t('editor.case', { number })}
            </TapLink>
          ))}
        </Cluster>
      </div>
      <EditorGate
        member={{ id, name }}
        outline={outline}
        elsewhere={stampOfSaves(elsewhere)}
        cases={cases}
        notes={notes}
        comments={<OpenComments at={at} report={report} rights={rights} />}
        at={at}
        context={contextOf(
          withHeldItems(
            view,
            changes.map(({ change }) => change),
          ),
          (await readBuilder(actor, { ruleset: at.ruleset })).catalogues,
          page.items.map(({ change }) => change),
        )}
        summary={{ title, reason, editorial, notBefore }}
        page={page}
        editCostsVote={editCostsVote}
      />
    </div>
  )
})

/** The editor only chooses terms, and the texts of a card game's would be megabytes. */
const namesOnly = memoiseWeakly((terms: Register['terms']): Register['terms'] => {
  const bare = ({ id, name, aliases, position, mergedInto, isRemoved, recognition }: Term): Term => ({
    id,
    name,
    aliases,
    position,
    mergedInto,
    ...(isRemoved && { isRemoved }),
    ...(recognition && { recognition }),
  })
  return new Map([...terms].map(([id, term]) => [id, bare(term)]))
})

function contextOf(view: View, catalogues: Catalogues, changes: Change[]): RulesetContext {
  const { slug, settings, register, errata, rulings } = view
  const bound = liveItems(register.terms).filter(({ id }) => boundIds(view.builder, id).length > 0)
  const ids = changes.flatMap((change) => [
    ...('ruling' in change ? [change.ruling] : []),
    ...('wording' in change ? change.wording.links.map((link) => link.ruling) : []),
    ...(change.kind === 'supersede' && change.by && 'id' in change.by ? [change.by.id] : []),
  ])
  const named = ids.flatMap((id) => rulings.get(id) ?? [])
  return {
    ruleset: slug,
    title: settings.title,
    language: rulesetLanguage(view),
    register: { ...register, terms: namesOnly(register.terms) },
    numberings: view.numberings,
    errata: [...errata.values()].map((erratum) => [
      erratum.id,
      `${erratum.title} (${describeCorrected(view, erratum)})`,
    ]),
    features: featuresOn(view),
    bound: bound.map(({ id }) => id),
    armies: bound.filter((term) => rarityOf(view, catalogues, term)?.grade === 'army').map(({ id }) => id),
    headlines: Object.fromEntries(named.map(({ id, content }) => [id, headline(content)])),
  }
}
