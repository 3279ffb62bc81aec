import { deskPaths } from '@/components/paths'
import { TextArea, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Heading, Narrow } from '@/components/ui/layout'
import { t } from '@/lib/domain/messages/message'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { readLibrary } from '@/lib/server/library/read-library'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { itemOptions } from '../../options'
import { holdTextAction } from '../actions'
import { PrintingInputs } from '../shelf'
import { PublicationFields } from './publication-fields'

export const generateMetadata = titled('library.addAText')

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { slug: ruleset, settings, register } = (await openRuleset(actor, params.ruleset, 'keep-evidence')).view
  const printing = (await readLibrary(actor, { ruleset })).find(({ id }) => id === query.printing)
  return (
    <Narrow>
      <Heading title={t('library.addAText')} above={<a href={deskPaths.library(ruleset)}>{t('library.library')}</a>} />
      <Form action={holdTextAction.bind(null, ruleset)} warnsOnLeave>
        <PublicationFields
          title={settings.title}
          publications={itemOptions(register.publications)}
          initial={printing?.publication.id ?? ''}
        />
        <PrintingInputs printing={printing} />
        <TextField name="files" label={t('library.aFile')} type="file" hint={t('library.pdfDocxHtml')} />
        <TextArea name="text" label={t('library.pasteText')} rows={8} hint={t('library.lineSuchPage')} />
        <TextField name="page" {...labelAndHint('library.startsPage')} />
        <Submit>{t('library.addLibrary')}</Submit>
      </Form>
    </Narrow>
  )
})
