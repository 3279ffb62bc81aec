'use client'

import type { ReactNode } from 'react'
import { useState } from 'react'
import { PICTURE_FILES, usePictureUpload } from '@/components/richtext/picture-upload'
import { Button } from '@/components/ui/button'
import { FieldGroup, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Cluster } from '@/components/ui/layout'
import { t } from '@/lib/domain/messages/message'
import { PICTURE_NAME, picturePath } from '@/lib/domain/richtext/pictures'
import styles from './picture.module.css'

/** Uploads a picture as soon as it is chosen, and sends its name with the form. A term's may be an address instead. */
export function PictureField({ use, initial = '' }: { use: 'term' | 'symbol'; initial?: string }): ReactNode {
  const [picture, setPicture] = useState(initial)
  const { upload, isBusy, failure } = usePictureUpload(use)
  const isStored = PICTURE_NAME.test(picture)
  return (
    <FieldGroup name="picture" label={t('editor.picture')}>
      {/* A form that is sent during an upload is refused, and not saved without its picture. */}
      <input type="hidden" name="picture" value={isBusy ? t('editor.uploading') : picture} />
      {isStored && (
        <Cluster>
          <img className={styles.picture} src={picturePath(picture)} alt={t('register.chosenPicture')} />
          <Button look="quiet" onClick={() => setPicture('')}>
            {t('register.removePicture')}
          </Button>
        </Cluster>
      )}
      <TextField
        type="file"
        name=""
        label={t('register.uploadPicture')}
        hint={isBusy ? t('editor.uploading') : failure && <span role="alert">{failure}</span>}
        accept={PICTURE_FILES}
        autoComplete="off"
        onChange={async ({ target }) => {
          const uploaded = target.files?.[0] && (await upload(target.files[0]))
          if (uploaded) setPicture(uploaded)
        }}
      />
      {use === 'term' && !isStored && (
        <TextField
          name="picture-address"
          {...labelAndHint('register.pictureAddress')}
          value={picture}
          onValue={setPicture}
        />
      )}
    </FieldGroup>
  )
}
