import type { ReactNode } from 'react'
import { Choice, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { Cluster } from '@/components/ui/layout'
import type { Club } from '@/lib/domain/ledger/settings'
import { t } from '@/lib/domain/messages/message'
import { picturePath } from '@/lib/domain/richtext/pictures'
import { AccentField } from './accent-field'

/** The fields for how the reading pages show whose they are. */
export function ClubFields({ club }: { club: Club | undefined }): ReactNode {
  return (
    <>
      <h2>{t('ruleset.yourClub')}</h2>
      <TextField name="club.name" {...labelAndHint('ruleset.clubName')} defaultValue={club?.name} />
      <TextField name="files" type="file" accept="image/*" {...labelAndHint('ruleset.logo')} />
      {club?.picture && (
        <Cluster>
          <img src={picturePath(club.picture)} alt={t('ruleset.presentLogo')} style={{ maxHeight: '3rem' }} />
          <Choice name="removesLogo" label={t('ruleset.removeLogo')} />
        </Cluster>
      )}
      <AccentField accent={club?.accent ?? null} />
    </>
  )
}
