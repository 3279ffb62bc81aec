// Saved pages of Discourse, phpBB and DiscordChatExporter. In each, a post's author and time stand before its words.
import type { DefaultTreeAdapterTypes as Tree } from 'parse5'
import { oneLine } from '../../domain/text'
import { attribute, classesOf, elementsBelow, elementsIn, textWithin } from '../document/html-style'
import { contentToText, htmlToText } from '../document/html-text'
import { parseWithinLimits, placeOf } from '../document/parse-html'
import { readJson } from '../records/json'
import { field, textAt } from '../records/tree'
import type { Post, Thread } from './post'

/** The classes by which a site's parts are known. */
export interface Site {
  /** All of these are on its pages. */
  signs: RegExp[]
  author: RegExp
  time: RegExp
  body: RegExp
}

const withClass = (names: string): RegExp => new RegExp(`class=["']?(?:[^"'<>]{0,200} )?(?:${names})["' >]`)

export const DISCORD_PAGE: Site = {
  signs: [withClass('chatlog__message-group')],
  author: /^chatlog__author(-name)?$/,
  time: /^chatlog__(short-)?timestamp$/,
  body: /^chatlog__content$/,
}

export const FORUM_PAGES: Site[] = [
  // Discourse, as it is sent to a browser with no scripts and as its scripts draw it.
  {
    signs: [withClass('topic-body'), withClass('post|cooked')],
    author: /^(creator|first|username)$/,
    time: /^(post-time|relative-date)$/,
    body: /^(post|cooked)$/,
  },
  // phpBB 3's usual style, then its older one and phpBB 2.
  {
    signs: [withClass('postbody'), withClass('author'), withClass('content')],
    author: /^username(-coloured)?$/,
    time: /^author$/,
    body: /^content$/,
  },
  {
    signs: [withClass('postbody'), withClass('postauthor|postdetails')],
    author: /^(postauthor|name)$/,
    time: /^(gensmall|postdetails)$/,
    body: /^postbody$/,
  },
]

/** A date and the time after it, among other words: "Tue Mar 01, 2016 10:00 am" or "01.03.2016, 10:00". */
const MOMENT =
  /(?:\p{L}{3,9}\.? \d\d?(?:st|nd|rd|th)?,? \d{4}|\d\d?\.? \p{L}{3,9}\.?,? \d{4}|\d{1,4}[./-]\w{1,3}[./-]\d{2,4})(?:,? \d\d?:\d\d(?: ?[ap]m)?)?/iu
/** Discord's ids count the milliseconds since 2015 above their lowest 22 bits. */
const DISCORD_EPOCH = Date.UTC(2015, 0)

export function readPage(html: string, site: Site): Thread {
  const page = parseWithinLimits(html)
  const posts: Post[] = []
  let author = ''
  let written = ''
  let id: string | undefined
  /** The name in bold type that some pages have in place of a class. */
  let boldName = ''

  const visit = (element: Tree.Element): void => {
    const is = (pattern: RegExp): boolean => classesOf(element).some((name) => pattern.test(name))
    id = attribute(element, 'data-message-id') ?? id
    if (is(site.body)) {
      const text = contentToText(element)
      const moment =
        id && /^\d{15,20}$/.test(id) ? new Date(Number(BigInt(id) >> 22n) + DISCORD_EPOCH).toISOString() : written
      // What follows a post with no name or time between is its signature. Discord names an author once for several posts.
      if (author || boldName || moment)
        posts.push({ line: placeOf(element)?.line ?? 1, id, author: author || boldName, written: moment, text })
      if (site !== DISCORD_PAGE) author = ''
      written = ''
      boldName = ''
      return
    }
    if (is(site.author)) author = oneLine(textWithin(element)) || author
    if (is(site.time)) written = timeIn(element) || written
    if (/^(b|strong)$/.test(element.tagName)) boldName = oneLine(textWithin(element))
    if (!is(/^(signature|notice|chatlog__reply)$/)) elementsIn(element).forEach(visit)
  }
  elementsIn(page).forEach(visit)

  const elements = [...elementsBelow(page)]
  const heading = elements.find((element) =>
    classesOf(element).some((name) => /^(topic-title|fancy-title|maintitle|titles)$/.test(name)),
  )
  const title = heading ?? elements.find(({ tagName }) => tagName === 'title')
  return { title: title ? oneLine(textWithin(title)) : '', posts }
}

function timeIn(element: Tree.Element): string {
  const stamped = [element, ...elementsBelow(element)].map((inner) => attribute(inner, 'datetime')).find(Boolean)
  const counted = new Date(Number(attribute(element, 'data-time')))
  const exact = stamped ?? (Number.isNaN(counted.getTime()) ? undefined : counted.toISOString())
  return exact ?? MOMENT.exec(oneLine(`${attribute(element, 'title') ?? ''} ${textWithin(element)}`))?.[0] ?? ''
}

export function isDiscourseJson(head: string): boolean {
  return head.startsWith('{') && /"post_stream"\s*:/.test(head)
}

export function readDiscourseJson(text: string): Thread {
  const [root] = readJson(text).roots
  const list = field(field(root, 'post_stream'), 'posts')
  const posts = (list?.kind === 'list' ? list.items : []).map((post) => ({
    line: post.line,
    author: textAt(post, 'username'),
    written: textAt(post, 'created_at'),
    text: htmlToText(textAt(post, 'cooked')),
  }))
  return { title: textAt(root, 'title'), posts }
}
