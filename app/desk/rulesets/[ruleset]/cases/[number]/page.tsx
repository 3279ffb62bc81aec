import type { Metadata } from 'next'
import { ItemView, Picture } from '@/components/evidence/item-view'
import { deskPaths, withQuery } from '@/components/paths'
import { Question } from '@/components/rulings/ruling-parts'
import { ActionButton } from '@/components/ui/form'
import { FactLine, Lines, Muted, Stack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { SearchForm } from '@/components/ui/search-form'
import { threadPage } from '@/lib/domain/evidence/item'
import { METHODS } from '@/lib/domain/ledger/story'
import { t } from '@/lib/domain/messages/message'
import { actorId, may } from '@/lib/domain/permissions'
import { readCase } from '@/lib/server/cases/read-case'
import { OPEN_CASES } from '@/lib/server/evidence/open-cases'
import { searchEvidence } from '@/lib/server/evidence/search-evidence'
import type { PageProps } from '@/lib/web/page'
import { CaseFacts } from '../../../../case-row'
import { rulesetPage } from '../../../../desk-page'
import { Hits } from '../../evidence/hits'
import columns from '../../two-columns.module.css'
import { gatherAction } from '../actions'
import { NextSteps } from './next-steps'

export async function generateMetadata({ params }: PageProps<'number'>): Promise<Metadata> {
  return { title: t('cases.case', { number: (await params).number }) }
}

export default rulesetPage<'number'>('read-cases', async ({ actor, view, rights, ruleset, params, query }) => {
  const ref = { ruleset, case: Number(params.number) }
  const report = await readCase(actor, ref)
  const { question, decision, method, threads } = report
  const here = deskPaths.case(ruleset, ref.case)
  const gathers = may(rights, 'keep-evidence') && OPEN_CASES.includes(report.state)
  const hits =
    gathers && query.q?.trim() && (await searchEvidence(actor, { ruleset, query: query.q, page: query.page }))
  const held = new Set(threads.flatMap(({ items }) => items.map(({ id }) => id)))

  return (
    <div className={columns.page}>
      <Stack>
        {query.logged && (
          <Notice tone="good" role="status">
            <p>
              {t('cases.loggedAsCase', { case: ref.case })}{' '}
              <a href={`${deskPaths.cases(ruleset)}/new`}>{t('cases.logAnother')}</a>
            </p>
          </Notice>
        )}
        <FactLine>
          <CaseFacts row={report} />
        </FactLine>
        <Question as="h1">{question}</Question>
        {(decision || method) && (
          <div>
            <h2 className={layout.label}>{t('cases.decidedTableDay')}</h2>
            <Lines>{decision}</Lines>
            {method && <Muted>{METHODS[method]}</Muted>}
          </div>
        )}
        {report.photos.map(({ id, fileName }) => (
          <Picture key={id} src={deskPaths.file(ruleset, id, 'picture')} fileName={fileName} />
        ))}
      </Stack>
      <div className={`${layout.stack} ${columns.side}`}>
        <NextSteps view={view} rights={rights} report={report} me={actorId(actor)} />
      </div>
      {may(rights, 'read-evidence') && (
        <section id="evidence" className={layout.stack} aria-label={t('cases.evidence')}>
          <h2>{t('cases.evidence')}</h2>
          {gathers && <SearchForm action={`${here}#evidence`} label={t('cases.findMoreEvidence')} query={query.q} />}
          {hits && (
            <Hits
              ruleset={ruleset}
              hits={hits}
              href={(page) => withQuery(here, { q: query.q, page })}
              action={({ id, kind }) =>
                held.has(id) ? (
                  <Muted>{t('cases.itIsInThisCase')}</Muted>
                ) : (
                  <ActionButton action={gatherAction.bind(null, ref, { add: id })}>
                    {kind === 'mail' ? t('cases.addItsThread') : t('cases.addIt')}
                  </ActionButton>
                )
              }
            />
          )}
          {threads.map(({ id, heading, items }) => (
            <div key={id} className={layout.card}>
              <div className={layout.spread}>
                <h3>
                  <a href={deskPaths.thread(ruleset, id)}>{heading}</a>
                </h3>
                {gathers && threads.length > 1 && (
                  <ActionButton
                    action={gatherAction.bind(null, ref, { remove: id })}
                    look="quiet"
                    aria-label={t('cases.takeOutCase', { heading })}
                  >
                    {t('cases.takeOutOfTheCase')}
                  </ActionButton>
                )}
              </div>
              <div>
                {threadPage(items, 1).items.map((item) => (
                  <ItemView key={item.id} ruleset={ruleset} item={item} />
                ))}
              </div>
              <Pager page={threadPage(items, 1)} path={deskPaths.thread(ruleset, id)} />
            </div>
          ))}
        </section>
      )}
    </div>
  )
})
