import type { ReactNode } from 'react'
import { Choice, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { t } from '@/lib/domain/messages/message'
import styles from './accent-field.module.css'

/** The accent of app/tokens.css, for the picker to start from. */
const USUAL_ACCENT = '#1d3f6b'

/** A colour picker cannot be empty, so a box says whether there is a colour at all. */
export function AccentField({ accent }: { accent: string | null }): ReactNode {
  return (
    <div className={styles.accent}>
      <Choice name="hasAccent" label={t('ruleset.ownAccent')} defaultChecked={accent !== null} />
      <TextField
        name="club.accent"
        type="color"
        {...labelAndHint('ruleset.accent')}
        defaultValue={accent ?? USUAL_ACCENT}
      />
    </div>
  )
}
