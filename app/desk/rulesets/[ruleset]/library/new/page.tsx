import { deskPaths } from '@/components/paths'
import { TextArea, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { readLibrary } from '@/lib/server/library/read-library'
import { deskPage } from '../../../../desk-page'
import { itemOptions } from '../../options'
import { holdTextAction } from '../actions'
import { PrintingInputs } from '../shelf'
import { PublicationFields } from './publication-fields'

export const metadata = { title: 'Add a text' }

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { slug: ruleset, settings, register } = (await openRuleset(actor, params.ruleset, 'keep-evidence')).view
  const printing = (await readLibrary(actor, { ruleset })).find(({ id }) => id === query.printing)
  return (
    <div className={layout.measure}>
      <Heading title="Add a text" above={<a href={deskPaths.library(ruleset)}>Library</a>} />
      <Form action={holdTextAction.bind(null, ruleset)}>
        <PublicationFields
          title={settings.title}
          publications={itemOptions(register.publications)}
          initial={printing?.publication.id ?? ''}
        />
        <PrintingInputs printing={printing} />
        <TextField
          name="files"
          label="A file"
          type="file"
          hint="PDF, DOCX, HTML or text, up to 30 MB. A scan needs a text layer."
        />
        <TextArea name="text" label="Or paste the text" rows={8} hint="A line such as [Page 53] begins another page." />
        <TextField
          name="page"
          label="It starts on page"
          hint="As printed. Leave it empty for a text with no pages. A page that is held already gets the new text."
        />
        <Submit>Add it to the library</Submit>
      </Form>
    </div>
  )
})
