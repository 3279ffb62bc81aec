import { DisputeFields } from '@/components/evidence/dispute-fields'
import { paths } from '@/components/paths'
import { Select, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { linkTo, rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import { readLastEvent } from '@/lib/server/cases/read-last-event'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { languageOptions } from '../../options'
import { logDisputeAction } from '../actions'

export const generateMetadata = titled('cases.logADispute')

export default deskPage<'ruleset'>(async ({ actor, params: { ruleset } }) => {
  const event = await readLastEvent(actor, { ruleset })
  return (
    <div className={layout.measure}>
      <Heading title={t('cases.logADispute')}>
        {rich('cases.poorSignalForm', { link: linkTo(paths.note(ruleset)) })}
      </Heading>
      <Form action={logDisputeAction.bind(null, ruleset)}>
        <DisputeFields event={event} autoFocus />
        <details>
          <summary>{t('cases.photosAnotherDate')}</summary>
          <div className={layout.stack}>
            <TextField
              name="files"
              label={t('cases.photos')}
              type="file"
              accept="image/jpeg,image/png,image/webp"
              multiple
              hint={t('cases.theyShownWithout')}
            />
            <TextField name="date" label={t('cases.date')} hint={t('cases.todayIfYou')} />
            <Select name="language" label={t('cases.language')} options={languageOptions()} />
          </div>
        </details>
        <Submit>{t('cases.logIt')}</Submit>
      </Form>
    </div>
  )
})
