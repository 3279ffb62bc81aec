import { Fragment } from 'react'
import { Choice, Select, TextArea, TextField } from '@/components/ui/fields'
import { ActionButton, Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Card, Cluster, Heading, Narrow } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { featuresOn } from '@/lib/domain/ledger/features'
import { FEATURES } from '@/lib/domain/ledger/settings'
import { say, t } from '@/lib/domain/messages/message'
import { may, whyNot } from '@/lib/domain/permissions'
import { findItem } from '@/lib/domain/register/lookup'
import { stampOf } from '@/lib/server/shown'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../desk-page'
import { deleteRulesetAction, publishRulesetAction, settingsAction } from '../actions'
import { itemOptions } from '../options'
import { ClubFields } from './club-fields'
import { LanguageFields } from './language-fields'

export const generateMetadata = titled('ruleset.settings')

export default rulesetPage('read-proposals', async ({ view, rights, ruleset }) => {
  const { title, description, authority, policy, reviewMonths } = view.settings
  const { authorities } = view.register
  const features = featuresOn(view)
  const locked = whyNot(rights, 'set-policy')

  return (
    <Narrow>
      <Heading title={t('ruleset.settings')} />
      {view.isPrivate && (
        <Card title={t('reader.private')}>
          <p>{t('ruleset.privateUntil')}</p>
          {may(rights, 'administer') && (
            <Cluster>
              <ActionButton look="primary" action={publishRulesetAction.bind(null, ruleset)}>
                {t('ruleset.publishRuleset')}
              </ActionButton>
              <ActionButton look="danger" action={deleteRulesetAction.bind(null, ruleset)}>
                {t('ruleset.deleteRuleset')}
              </ActionButton>
            </Cluster>
          )}
        </Card>
      )}
      {locked && <Notice>{say(locked)}</Notice>}
      <Form action={settingsAction.bind(null, ruleset)} shown={stampOf(view.settings)}>
        <fieldset className={layout.stack} disabled={locked !== null}>
          <TextField name="title" label={t('ruleset.title')} defaultValue={title} />
          <TextArea name="description" {...labelAndHint('ruleset.description')} defaultValue={description} />
          <Select
            name="authority"
            {...labelAndHint('ruleset.councilsOwnAuthority')}
            options={itemOptions(authorities)}
            defaultValue={findItem(authorities, authority)?.id}
          />
          <TextField
            name="reviewMonths"
            {...labelAndHint('ruleset.intervalReviewMonths')}
            inputMode="numeric"
            defaultValue={reviewMonths}
          />
          <LanguageFields view={view} />
          <ClubFields club={view.settings.club} />
          <h2>{t('ruleset.extras')}</h2>
          {FEATURES.map((feature) => (
            <Fragment key={feature}>
              <Choice
                name={`features.${feature}`}
                {...labelAndHint(`feature.${feature}`)}
                defaultChecked={features[feature]}
              />
              {features[feature] && <input type="hidden" name={`wasOn.${feature}`} />}
            </Fragment>
          ))}
          <h2>{t('ruleset.votingPolicy')}</h2>
          <TextField
            name="policy.quorum"
            {...labelAndHint('ruleset.quorum')}
            inputMode="numeric"
            defaultValue={policy.quorum}
          />
          <TextField
            name="policy.waitingHours"
            {...labelAndHint('ruleset.waitingPeriodInHours')}
            inputMode="numeric"
            defaultValue={policy.waitingHours}
          />
          <Choice
            name="policy.authorsMayVote"
            {...labelAndHint('ruleset.authorsMayVote')}
            defaultChecked={policy.authorsMayVote}
          />
          <Choice
            name="translationsNeedFullVote"
            {...labelAndHint('ruleset.translationsNeedFullVote')}
            defaultChecked={view.settings.translationsNeedFullVote}
          />
          {!locked && <Submit>{t('ruleset.saveTheSettings')}</Submit>}
        </fieldset>
      </Form>
    </Narrow>
  )
})
