import { deskPaths, withQuery } from '@/components/paths'
import { TextArea, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Tabs } from '@/components/ui/tabs'
import { KIND_LABELS, NOTE_KINDS } from '@/lib/domain/evidence/item'
import { may } from '@/lib/domain/permissions'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { deskPage } from '../../../../desk-page'
import { fileNoteAction } from '../actions'
import { DetailFields } from '../detail-fields'
import { MailForm } from './mail-form'

export const metadata = { title: 'Add evidence' }

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'file-note')
  const ruleset = view.slug
  const kinds = [...NOTE_KINDS, ...(may(rights, 'keep-evidence') ? (['mail'] as const) : [])]
  const kind = kinds.find((own) => own === query.kind) ?? 'note'
  const here = `${deskPaths.evidence(ruleset)}/new`

  return (
    <div className={layout.measure}>
      <Heading title="Add evidence">Files are kept exactly as they are, and readers never see them.</Heading>
      <Tabs
        label="Kind"
        tabs={kinds.map((own) => ({
          label: KIND_LABELS[own],
          href: withQuery(here, { kind: own }),
          isCurrent: own === kind,
        }))}
      />
      {kind === 'mail' ? (
        <MailForm ruleset={ruleset} />
      ) : (
        <Form action={fileNoteAction.bind(null, ruleset, kind, may(rights, 'read-evidence'))} resets>
          <TextField
            name="files"
            label={kind === 'forum' ? 'The saved page' : 'Files or photos'}
            type="file"
            multiple={kind !== 'forum'}
            hint={
              kind === 'forum'
                ? 'HTML, PDF, text or a screenshot. Or paste the thread below.'
                : 'Text, DOCX, PDF or photos, up to 30 MB. Each becomes one item, and a file of several notes can be split afterwards.'
            }
          />
          <TextArea
            name="text"
            label="Text"
            rows={8}
            hint="Type or paste it. With a photo, this is its transcription: Lawspeaker does not read handwriting."
          />
          <DetailFields kind={kind} />
          <TextArea name="translation" label="Translation (optional)" />
          <Submit>File it</Submit>
        </Form>
      )}
    </div>
  )
})
