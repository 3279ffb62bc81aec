'use client'

import type { ReactNode } from 'react'
import { useState } from 'react'
import { t } from '@/lib/domain/messages/message'
import type { Diagram } from '@/lib/domain/richtext/pictures'
import { MAX_DESCRIPTION } from '@/lib/domain/richtext/pictures'
import { oneLine } from '@/lib/domain/text'
import { Button } from '../ui/button'
import { TextArea, TextField } from '../ui/fields'
import { labelAndHint } from '../ui/label-and-hint'
import { Cluster, TightStack } from '../ui/layout'
import { Notice } from '../ui/notice'
import { PICTURE_FILES, usePictureUpload } from './picture-upload'

interface Props {
  /** A picture that was pasted or dropped. */
  pasted?: File
  /** The diagram whose description is being edited. */
  edited?: Diagram
  onDone(diagram: Diagram): void
  onCancel(): void
}

/** Asks for a picture and its description, and uploads it. A diagram is never without a description. */
export function DiagramPanel({ pasted, edited, onDone, onCancel }: Props): ReactNode {
  const [file, setFile] = useState(pasted)
  const [description, setDescription] = useState(edited?.description ?? '')
  const [missing, setMissing] = useState<string | null>(null)
  const { upload, isBusy, failure } = usePictureUpload('diagram')

  async function finish(): Promise<void> {
    if (!file && !edited) return setMissing(t('ruling.chooseOnePicture'))
    if (!description.trim()) return setMissing(t('editor.describeDiagram'))
    setMissing(null)
    const picture = file ? await upload(file) : edited?.picture
    if (picture) onDone({ picture, description: oneLine(description) })
  }

  return (
    <TightStack>
      {pasted ? (
        <p>{t('editor.pastedPicture')}</p>
      ) : (
        <TextField
          type="file"
          name="diagram-file"
          label={edited ? t('editor.anotherPicture') : t('editor.picture')}
          accept={PICTURE_FILES}
          onChange={({ target }) => setFile(target.files?.[0])}
        />
      )}
      <TextArea
        name="diagram-description"
        {...labelAndHint('editor.diagramShows')}
        rows={2}
        maxLength={MAX_DESCRIPTION}
        autoFocus={Boolean(pasted ?? edited)}
        value={description}
        onValue={setDescription}
      />
      {(missing ?? failure) && (
        <Notice tone="bad" role="alert">
          {missing ?? failure}
        </Notice>
      )}
      <Cluster>
        <Button disabled={isBusy} onClick={finish}>
          {isBusy ? t('editor.uploading') : t(edited ? 'editor.changeDiagram' : 'editor.insertDiagram')}
        </Button>
        <Button look="quiet" onClick={onCancel}>
          {t('editor.cancelDiagram')}
        </Button>
      </Cluster>
    </TightStack>
  )
}

/** The picture in a paste or a drop. A word processor puts a picture of any text there too, and then the text counts. */
export function pictureIn(data: DataTransfer | null): File | undefined {
  const picture = [...(data?.files ?? [])].find(({ type }) => type.startsWith('image/'))
  const text = data?.getData('text/plain').trim() ?? ''
  return text === '' || text === picture?.name || /^(https?|file):\S+$/.test(text) ? picture : undefined
}
