import { DisputeFields } from '@/components/evidence/dispute-fields'
import { paths } from '@/components/paths'
import { Select, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Disclosure, Heading, Narrow, Stack } from '@/components/ui/layout'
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
    <Narrow>
      <Heading title={t('cases.logADispute')}>
        {rich('cases.poorSignalForm', { link: linkTo(paths.note(ruleset)) })}
      </Heading>
      <Form action={logDisputeAction.bind(null, ruleset)}>
        <DisputeFields event={event} autoFocus />
        <Disclosure summary={t('cases.photosAnotherDate')}>
          <Stack>
            <TextField
              name="files"
              label={t('cases.photos')}
              type="file"
              accept="image/jpeg,image/png,image/webp"
              multiple
              hint={t('cases.theyShownWithout')}
            />
            <TextField name="date" {...labelAndHint('cases.date')} />
            <Select name="language" label={t('cases.language')} options={languageOptions()} />
          </Stack>
        </Disclosure>
        <Submit>{t('cases.logIt')}</Submit>
      </Form>
    </Narrow>
  )
})
