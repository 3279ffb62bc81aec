'use client'

import { type ReactNode, useState } from 'react'
import { Choice, TextField } from '@/components/ui/fields'
import { labelAndHint } from '@/components/ui/label-and-hint'
import { t } from '@/lib/domain/messages/message'

/** The accent of app/tokens.css, for the picker to start from. */
const USUAL_ACCENT = '#1d3f6b'

/** A colour picker cannot be empty, so a box says whether there is a colour at all. */
export function AccentField({ accent }: { accent: string | null }): ReactNode {
  const [hasAccent, setHasAccent] = useState(accent !== null)
  return (
    <>
      <Choice
        name="hasAccent"
        label={t('ruleset.ownAccent')}
        defaultChecked={hasAccent}
        onChange={({ target }) => setHasAccent(target.checked)}
      />
      {hasAccent && (
        <TextField
          name="club.accent"
          type="color"
          {...labelAndHint('ruleset.accent')}
          defaultValue={accent ?? USUAL_ACCENT}
        />
      )}
    </>
  )
}
