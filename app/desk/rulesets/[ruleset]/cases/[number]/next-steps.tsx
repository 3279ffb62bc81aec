import type { ReactNode } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { Select, TextArea, TextField } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Card, Cluster, Disclosure, Muted, RowList } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { may, type Rights } from '@/lib/domain/permissions'
import { describeStatus } from '@/lib/domain/rulings/labels'
import { shorten } from '@/lib/domain/text'
import type { CaseReport } from '@/lib/server/cases/read-case'
import { stampOf } from '@/lib/server/shown'
import { dismissAction, linkAction, ownerAction, reopenAction, rewordAction } from '../actions'
import { DraftButton } from '../draft-button'
import { LinkForm } from './link-form'

interface Props {
  view: View
  rights: Rights
  report: CaseReport
  /** The member's id. */
  me: string
}

export function NextSteps({ view, rights, report, me }: Props): ReactNode {
  const { number, state, ruling, reason, proposal, owner, staff, similar } = report
  const ref = { ruleset: view.slug, case: number }
  const keeps = may(rights, 'keep-evidence')
  if (state === 'settled' || state === 'dismissed') {
    const status = view.rulings.get(ruling ?? '')?.content.status
    return (
      <Card aria-label={t('cases.outcome')} title={ruling ? t('cases.settled') : t('cases.dismissed')}>
        <p>{ruling ? <a href={paths.ruling(ruling)}>{t('cases.itsPrecedentIs', { ruling })}</a> : reason}</p>
        {status && status.state !== 'current' && (
          <Notice tone="warn" title={t('cases.rulingRetired', { ruling })}>
            {describeStatus(status)}
          </Notice>
        )}
        {keeps && <ActionButton action={reopenAction.bind(null, ref)}>{t('cases.reopenTheCase')}</ActionButton>}
      </Card>
    )
  }

  return (
    <>
      {(keeps || proposal) && (
        <Card aria-label={t('cases.nextStep')}>
          {proposal ? (
            <LinkButton look="primary" href={deskPaths.proposal(view.slug, proposal)}>
              {t('cases.goToProposal', { proposal })}
            </LinkButton>
          ) : (
            <DraftButton view={view} rights={rights} from={{ case: number }} />
          )}
          {keeps && (
            <div>
              {!owner && (
                <Form action={ownerAction.bind(null, ref)} shown={stampOf(null)}>
                  <Submit look="button" name="owner" value={me}>
                    {t('cases.takeItUp')}
                  </Submit>
                </Form>
              )}
              <Disclosure summary={owner ? t('cases.handSomeoneElse') : t('cases.giveSomeone')}>
                <Form action={ownerAction.bind(null, ref)} shown={stampOf(owner?.id ?? null)}>
                  <Select
                    name="owner"
                    label={t('cases.owner')}
                    options={[['', t('cases.nobody')], ...staff.map(({ id, name }) => [id, name] as const)]}
                    defaultValue={owner?.id}
                  />
                  <Submit look="button">{t('cases.saveTheOwner')}</Submit>
                </Form>
              </Disclosure>
              <Disclosure summary={t('cases.rewordIt')}>
                <Form action={rewordAction.bind(null, ref)} shown={stampOf(report.question)}>
                  <TextArea name="question" label={t('cases.theQuestion')} rows={5} defaultValue={report.question} />
                  <Submit look="button">{t('cases.saveTheQuestion')}</Submit>
                </Form>
              </Disclosure>
              <Disclosure summary={t('cases.linkPublishedRuling')}>
                <LinkForm ruleset={view.slug} action={linkAction.bind(null, ref)} />
              </Disclosure>
              <Disclosure summary={t('cases.dismissIt')}>
                <Form action={dismissAction.bind(null, ref)}>
                  <TextField name="reason" {...labelAndHint('cases.why')} />
                  <Submit look="danger">{t('cases.dismissTheCase')}</Submit>
                </Form>
              </Disclosure>
            </div>
          )}
        </Card>
      )}
      <section className={layout.tight} aria-label={t('cases.similarRulings')}>
        <h2>{t('cases.similarRulings')}</h2>
        {similar.length === 0 && <Muted>{t('cases.noPublishedRuling')}</Muted>}
        <RowList hidden={similar.length === 0}>
          {similar.map(({ id, headline }) => (
            <li key={id}>
              <a href={paths.ruling(id)}>
                {id}: {shorten(headline, 150)}
              </a>
              {keeps && !proposal && (
                <Cluster>
                  <Form action={linkAction.bind(null, ref)}>
                    <Submit look="quiet" name="ruling" value={id}>
                      {t('cases.settlesIt', { id })}
                    </Submit>
                  </Form>
                  <DraftButton view={view} rights={rights} from={{ case: number, ruling: id }} />
                </Cluster>
              )}
            </li>
          ))}
        </RowList>
      </section>
    </>
  )
}
