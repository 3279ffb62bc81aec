import { deskPaths, withQuery } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { rich } from '@/components/ui/rich'
import { SearchForm } from '@/components/ui/search-form'
import { Tabs } from '@/components/ui/tabs'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { KIND_LABELS } from '@/lib/domain/evidence/item'
import { labels, t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { LISTED_KINDS, listEvidence, type ThreadRow } from '@/lib/server/evidence/list-evidence'
import { searchEvidence } from '@/lib/server/evidence/search-evidence'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../desk-page'
import { Hits } from './hits'

export const generateMetadata = titled('evidence.evidence')

const TABS = labels('evidenceTab.', ['mail', 'note', 'minutes', 'forum', 'question'])

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'read-evidence')
  const ruleset = view.slug
  const here = deskPaths.evidence(ruleset)
  const kind = LISTED_KINDS.find((listed) => listed === query.kind)
  const hits = query.q?.trim() && (await searchEvidence(actor, { ruleset, query: query.q, page: query.page }))
  const page = hits ? null : await listEvidence(actor, { ruleset, kind, page: query.page })

  return (
    <>
      <Heading
        title={t('evidence.evidence')}
        actions={
          may(rights, 'keep-evidence') && (
            <>
              <LinkButton look="primary" href={`${here}/new`}>
                {t('evidence.addEvidence')}
              </LinkButton>
              <LinkButton href={`${here}/redact`}>{t('evidence.redactAName')}</LinkButton>
            </>
          )
        }
      >
        {t('evidence.notesMinutesMail')}
      </Heading>
      <div className={layout.stack}>
        <SearchForm action={here} label={t('evidence.searchEvidenceHeld')} query={query.q} />
        {hits && (
          <Hits ruleset={ruleset} hits={hits} href={(number) => withQuery(here, { q: query.q, page: number })} />
        )}
        {page && (
          <>
            <Tabs
              label={t('evidence.kind')}
              tabs={[undefined, ...LISTED_KINDS].map((own) => ({
                label: own ? TABS[own] : t('evidence.all'),
                href: withQuery(here, { kind: own }),
                isCurrent: own === kind,
              }))}
            />
            {page.total === 0 ? (
              <p>
                {rich('evidence.noneYet', {
                  rights: (
                    <>
                      {may(rights, 'keep-evidence') ? (
                        <a href={`${here}/new`}>{t('evidence.addNoteImport')}</a>
                      ) : (
                        t('evidence.archivistsAddIt')
                      )}
                    </>
                  ),
                })}
              </p>
            ) : (
              <ul className={layout.rows}>
                {page.items.map((row) => (
                  <li key={row.id}>
                    <a href={deskPaths.thread(ruleset, row.id)}>
                      <strong>{row.heading}</strong>
                    </a>
                    <p className={layout.muted}>{describe(row)}</p>
                  </li>
                ))}
              </ul>
            )}
            <Pager page={page} href={(number) => withQuery(here, { kind, page: number })} />
          </>
        )}
      </div>
    </>
  )
})

function describe({ kind, count, author, event, table, date, cases }: ThreadRow): string {
  const what = kind === 'mail' ? t('count.messages', { count }) : KIND_LABELS[kind]
  const facts = [
    what,
    author,
    event,
    table && t('evidence.table2', { table }),
    date && describeDate(date),
    ...cases.map((number) => t('evidence.case', { number })),
  ]
  return facts.filter(Boolean).join(' · ')
}
