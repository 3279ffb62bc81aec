import type { ReactNode } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { Select, TextArea, TextField } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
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
      <section className={layout.card} aria-label={t('cases.outcome')}>
        <h2>{ruling ? t('cases.settled') : t('cases.dismissed')}</h2>
        <p>{ruling ? <a href={paths.ruling(ruling)}>{t('cases.itsPrecedentIs', { ruling })}</a> : reason}</p>
        {status && status.state !== 'current' && (
          <Notice tone="warn" title={t('cases.noLongerApplies2', { ruling })}>
            {describeStatus(status)}
          </Notice>
        )}
        {keeps && <ActionButton action={reopenAction.bind(null, ref)}>{t('cases.reopenTheCase')}</ActionButton>}
      </section>
    )
  }

  return (
    <>
      {(keeps || proposal) && (
        <section className={layout.card} aria-label={t('cases.nextStep')}>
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
              <details>
                <summary>{owner ? t('cases.handSomeoneElse') : t('cases.giveSomeone')}</summary>
                <Form action={ownerAction.bind(null, ref)} shown={stampOf(owner?.id ?? null)}>
                  <Select
                    name="owner"
                    label={t('cases.owner')}
                    options={[['', t('cases.nobody')], ...staff.map(({ id, name }) => [id, name] as const)]}
                    defaultValue={owner?.id}
                  />
                  <Submit look="button">{t('cases.saveTheOwner')}</Submit>
                </Form>
              </details>
              <details>
                <summary>{t('cases.rewordIt')}</summary>
                <Form action={rewordAction.bind(null, ref)} shown={stampOf(report.question)}>
                  <TextArea name="question" label={t('cases.theQuestion')} rows={5} defaultValue={report.question} />
                  <Submit look="button">{t('cases.saveTheQuestion')}</Submit>
                </Form>
              </details>
              <details>
                <summary>{t('cases.linkPublishedRuling')}</summary>
                <LinkForm ruleset={view.slug} action={linkAction.bind(null, ref)} />
              </details>
              <details>
                <summary>{t('cases.dismissIt')}</summary>
                <Form action={dismissAction.bind(null, ref)}>
                  <TextField name="reason" label={t('cases.why')} hint={t('cases.memberWhoOpened')} />
                  <Submit look="danger">{t('cases.dismissTheCase')}</Submit>
                </Form>
              </details>
            </div>
          )}
        </section>
      )}
      <section className={layout.tight} aria-label={t('cases.similarRulings')}>
        <h2>{t('cases.similarRulings')}</h2>
        {similar.length === 0 && <p className={layout.muted}>{t('cases.noPublishedRuling')}</p>}
        <ul className={layout.rows} hidden={similar.length === 0}>
          {similar.map(({ id, headline }) => (
            <li key={id}>
              <a href={paths.ruling(id)}>
                {id}: {shorten(headline, 150)}
              </a>
              {keeps && !proposal && (
                <div className={layout.row}>
                  <Form action={linkAction.bind(null, ref)}>
                    <Submit look="quiet" name="ruling" value={id}>
                      {t('cases.settlesIt', { id })}
                    </Submit>
                  </Form>
                  <DraftButton view={view} rights={rights} from={{ case: number, ruling: id }} />
                </div>
              )}
            </li>
          ))}
        </ul>
      </section>
    </>
  )
}
