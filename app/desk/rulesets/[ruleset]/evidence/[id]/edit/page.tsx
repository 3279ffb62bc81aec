import styles from '@/components/evidence/evidence.module.css'
import { ItemView } from '@/components/evidence/item-view'
import { deskPaths } from '@/components/paths'
import { TextArea } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import { type Item, isNote, isPicture, isSentIn } from '@/lib/domain/evidence/item'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { readThread } from '@/lib/server/evidence/read-thread'
import { deskPage } from '../../../../../desk-page'
import { editNoteAction } from '../../actions'
import { DetailFields } from '../../detail-fields'

export const metadata = { title: 'Edit evidence' }

export default deskPage<'ruleset' | 'id'>(async ({ actor, params }) => {
  const ruleset = (await openRuleset(actor, params.ruleset, 'keep-evidence')).view.slug
  const { heading, items } = await readThread(actor, { ruleset, evidence: params.id })
  const item = items.find(({ id }) => id === params.id) as Item
  const isTheirs = isSentIn(item)
  const picture = isPicture(item) && deskPaths.file(ruleset, item.id, 'picture')

  return (
    <>
      <Heading
        title={picture ? 'Transcribe and translate' : isTheirs ? 'Translate' : 'Edit and translate'}
        above={<a href={deskPaths.item(ruleset, item.id)}>{heading}</a>}
      >
        The original stays as it is, and so do passages that are cited already.
      </Heading>
      <div className={styles.beside}>
        {picture ? (
          <a href={picture} target="_blank" rel="noopener" className={styles.pinnedBeside}>
            <img src={picture} alt={`${item.fileName}, which opens at full size`} className={styles.picture} />
          </a>
        ) : (
          <ItemView ruleset={ruleset} item={{ ...item, translation: '' }} />
        )}
        <Form action={editNoteAction.bind(null, { ruleset, evidence: item.id, edits: item.edits })}>
          {!isTheirs && (
            <TextArea name="text" label={picture ? 'Transcription' : 'Text'} rows={9} defaultValue={item.text} />
          )}
          <TextArea name="translation" label="Translation" rows={9} defaultValue={item.translation} />
          {isNote(item) && <DetailFields kind={item.kind} details={item} />}
          <Submit>Save</Submit>
        </Form>
      </div>
    </>
  )
})
