/** What a page asks of the service worker. `copy` is the address of a ruleset's or an event's copy. */
export type Ask = { to: 'save' | 'remove' | 'describe'; copy: string } | { to: 'refresh' }

/** `checkedAt` is when that copy was last known to be up to date, or null if it is not saved. */
export interface Reply {
  ok: boolean
  checkedAt: string | null
}

/** Fired on the window when the server has answered again. */
export const BACK_ONLINE = 'lawspeaker-back-online'

/** Fired on the window when a reader has put something into the outbox, or changed what is there. */
export const OUTBOX_CHANGED = 'lawspeaker-outbox-changed'
