import { isDiscord, readDiscord } from './discord'
import { DISCORD_PAGE, FORUM_PAGES, isDiscourseJson, readDiscourseJson, readPage, type Site } from './pages'
import type { Thread } from './post'
import { isWhatsApp, readWhatsApp } from './whatsapp'

export interface ThreadKind {
  /** A chat's name. A forum has none. */
  chat: string | null
  read(text: string): Thread
}

/** Recognises a chat's export or a saved forum page. */
export function threadKindOf(text: string): ThreadKind | null {
  const head = text.trimStart().slice(0, 20_000)
  if (head.startsWith('<')) {
    const isOf = ({ signs }: Site): boolean => signs.every((sign) => sign.test(text))
    const site = [DISCORD_PAGE, ...FORUM_PAGES].find(isOf)
    return site ? { chat: site === DISCORD_PAGE ? 'Discord' : null, read: (html) => readPage(html, site) } : null
  }
  if (isWhatsApp(head)) return { chat: 'WhatsApp', read: readWhatsApp }
  if (isDiscord(head)) return { chat: 'Discord', read: readDiscord }
  return isDiscourseJson(head) ? { chat: null, read: readDiscourseJson } : null
}
