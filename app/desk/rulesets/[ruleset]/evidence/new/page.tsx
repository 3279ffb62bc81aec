import { deskPaths, withQuery } from '@/components/paths'
import { TextArea, TextField } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading, Narrow } from '@/components/ui/layout'
import { Tabs } from '@/components/ui/tabs'
import { KIND_LABELS, NOTE_KINDS } from '@/lib/domain/evidence/item'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../desk-page'
import { fileNoteAction } from '../actions'
import { DetailFields } from '../detail-fields'
import { MailForm } from './mail-form'

export const generateMetadata = titled('evidence.addEvidence')

export default rulesetPage('file-note', async ({ rights, ruleset, query }) => {
  const kinds = [...NOTE_KINDS, ...(may(rights, 'keep-evidence') ? (['mail'] as const) : [])]
  const kind = kinds.find((option) => option === query.kind) ?? 'note'
  const here = `${deskPaths.evidence(ruleset)}/new`

  return (
    <Narrow>
      <Heading title={t('evidence.addEvidence')}>{t('evidence.filesKeptExactly')}</Heading>
      <Tabs
        label={t('evidence.kind')}
        tabs={kinds.map((option) => ({
          label: option === 'mail' ? t('evidenceTab.mail') : KIND_LABELS[option],
          href: withQuery(here, { kind: option }),
          isCurrent: option === kind,
        }))}
      />
      {kind === 'mail' ? (
        <MailForm ruleset={ruleset} />
      ) : (
        <Form action={fileNoteAction.bind(null, ruleset, kind, may(rights, 'read-evidence'))} resets>
          <TextField
            name="files"
            label={kind === 'forum' ? t('evidence.theSavedPage') : t('evidence.filesOrPhotos')}
            type="file"
            multiple={kind !== 'forum'}
            hint={kind === 'forum' ? t('evidence.htmlPdfText') : t('evidence.textDocxPdf')}
          />
          <TextArea name="text" label={t('evidence.text')} rows={8} hint={t('evidence.typePastePhoto')} />
          <DetailFields kind={kind} />
          <TextArea name="translation" label={t('evidence.translationOptional')} />
          <Submit>{t('evidence.fileIt')}</Submit>
        </Form>
      )}
    </Narrow>
  )
})
