import styles from '@/components/evidence/evidence.module.css'
import { ItemView } from '@/components/evidence/item-view'
import { deskPaths } from '@/components/paths'
import { TextArea } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading, NewTabLink } from '@/components/ui/layout'
import { type Item, isNote, isPicture, isSentIn } from '@/lib/domain/evidence/item'
import { t } from '@/lib/domain/messages/message'
import { readThread } from '@/lib/server/evidence/read-thread'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../../desk-page'
import { editNoteAction } from '../../actions'
import { DetailFields } from '../../detail-fields'

export const generateMetadata = titled('evidence.editEvidence')

export default rulesetPage<'id'>('keep-evidence', async ({ actor, ruleset, params }) => {
  const { heading, items } = await readThread(actor, { ruleset, evidence: params.id })
  const item = items.find(({ id }) => id === params.id) as Item
  const isTheirs = isSentIn(item)
  const picture = isPicture(item) && deskPaths.file(ruleset, item.id, 'picture')

  return (
    <>
      <Heading
        title={picture ? t('evidence.transcribeAndTranslate') : t('evidence.editAndTranslate', { isSentIn: isTheirs })}
        above={<a href={deskPaths.item(ruleset, item.id)}>{heading}</a>}
      >
        {t('evidence.originalStaysSo')}
      </Heading>
      <div className={styles.beside}>
        {picture ? (
          <NewTabLink href={picture} className={styles.pinnedBeside}>
            <img
              src={picture}
              alt={t('evidence.whichOpensFull', { fileName: item.fileName })}
              className={styles.picture}
            />
          </NewTabLink>
        ) : (
          <ItemView ruleset={ruleset} item={{ ...item, translation: '' }} />
        )}
        <Form action={editNoteAction.bind(null, { ruleset, evidence: item.id, edits: item.edits })}>
          {!isTheirs && (
            <TextArea
              name="text"
              label={picture ? t('evidence.transcription') : t('evidence.text')}
              rows={9}
              defaultValue={item.text}
            />
          )}
          <TextArea name="translation" label={t('evidence.translation')} rows={9} defaultValue={item.translation} />
          {isNote(item) && <DetailFields kind={item.kind} details={item} />}
          <Submit>{t('evidence.save')}</Submit>
        </Form>
      </div>
    </>
  )
})
