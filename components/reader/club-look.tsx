import { colord, extend } from 'colord'
import a11y from 'colord/plugins/a11y'
import type { ReactNode } from 'react'
import type { Club } from '@/lib/domain/ledger/settings'

extend([a11y])

/** Of each scheme's backgrounds in app/tokens.css, the one that is nearest to the colour of its text. */
const HARDEST_BACKGROUNDS = { light: '#f1ece1', dark: '#2a2723' }
/** WCAG asks for 4.5. The rest is for the tinted backgrounds of notices. */
const MIN_CONTRAST = 5.5
const LIGHTNESS_STEP = 0.02

/** Gives the club's colour, made only as much darker or lighter as it must be for text in that scheme. */
export function readableAccent(accent: string, scheme: 'light' | 'dark'): string {
  let colour = colord(accent)
  while (colour.contrast(HARDEST_BACKGROUNDS[scheme]) < MIN_CONTRAST)
    colour = scheme === 'light' ? colour.darken(LIGHTNESS_STEP) : colour.lighten(LIGHTNESS_STEP)
  return colour.toHex()
}

/** Gives a page the club's accent colour in both schemes, if it has set one. */
export function ClubColours({ club }: { club: Club | undefined }): ReactNode {
  if (!club?.accent) return null
  const wash = '--accent-wash:color-mix(in srgb,var(--accent) 10%,var(--raised))'
  const light = `html:root{--accent:${readableAccent(club.accent, 'light')};${wash}}`
  const dark = `html:root{--accent:${readableAccent(club.accent, 'dark')};--on-accent:var(--paper)}`
  return <style>{`${light}@media screen and (prefers-color-scheme:dark){${dark}}`}</style>
}
