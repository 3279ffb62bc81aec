import { deskPaths, withQuery } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { joinFacts } from '@/components/ui/facts'
import { Heading, Muted, RowList, Stack } from '@/components/ui/layout'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { SearchForm } from '@/components/ui/search-form'
import { Tabs } from '@/components/ui/tabs'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { KIND_LABELS } from '@/lib/domain/evidence/item'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { LISTED_KINDS, listEvidence, type ThreadRow } from '@/lib/server/evidence/list-evidence'
import { searchEvidence } from '@/lib/server/evidence/search-evidence'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../desk-page'
import { Hits } from './hits'

export const generateMetadata = titled('evidence.evidence')

export default rulesetPage('read-evidence', async ({ actor, rights, ruleset, query }) => {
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
      <Stack>
        <SearchForm
          action={here}
          label={t('evidence.searchEvidenceHeld')}
          placeholder={t('evidence.wordsOrName')}
          query={query.q}
        />
        {hits && (
          <Hits ruleset={ruleset} hits={hits} href={(number) => withQuery(here, { q: query.q, page: number })} />
        )}
        {page && (
          <>
            <Tabs
              label={t('evidence.kind')}
              tabs={[undefined, ...LISTED_KINDS].map((option) => ({
                label: option ? t(`evidenceTab.${option}`) : t('evidence.all'),
                href: withQuery(here, { kind: option }),
                isCurrent: option === kind,
              }))}
            />
            {page.total === 0 ? (
              <p>{rich('evidence.noneYet', { mayAdd: may(rights, 'keep-evidence'), link: linkTo(`${here}/new`) })}</p>
            ) : (
              <RowList>
                {page.items.map((row) => (
                  <li key={row.id}>
                    <a href={deskPaths.thread(ruleset, row.id)}>
                      <strong>{row.heading}</strong>
                    </a>
                    <Muted>{describe(row)}</Muted>
                  </li>
                ))}
              </RowList>
            )}
            <Pager page={page} path={here} query={{ kind }} />
          </>
        )}
      </Stack>
    </>
  )
})

function describe({ kind, count, author, event, table, date, cases }: ThreadRow): string {
  const what = kind === 'mail' ? t('count.messages', { count }) : KIND_LABELS[kind]
  const facts = [
    what,
    author,
    event,
    table && t('evidence.tableNumber', { table }),
    date && describeDate(date),
    ...cases.map((number) => t('evidence.case', { number })),
  ]
  return joinFacts(facts)
}
