import { escapeHtml } from '../../domain/richtext/html'
import { escapeXml } from '../xml'

export interface FeedEntry {
  id: string
  title: string
  updated: string
  page: string
  paragraphs: string[]
  links: { text: string; href: string }[]
}

interface Feed extends Pick<FeedEntry, 'id' | 'title' | 'updated' | 'page'> {
  subtitle: string
  self: string
  entries: FeedEntry[]
}

/** An Atom feed, RFC 4287. */
export function toAtom({ subtitle, self, entries, ...feed }: Feed): string {
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    '<feed xmlns="http://www.w3.org/2005/Atom">',
    ...heading(feed),
    element('subtitle', subtitle),
    `<author>${element('name', feed.title)}</author>`,
    `<link rel="self" type="application/atom+xml" href="${escapeXml(self)}"/>`,
    ...entries.flatMap((entry) => [
      '<entry>',
      ...heading(entry),
      `<content type="html">${escapeXml(htmlOf(entry))}</content>`,
      '</entry>',
    ]),
    '</feed>\n',
  ].join('\n')
}

function heading({ id, title, updated, page }: Omit<FeedEntry, 'paragraphs' | 'links'>): string[] {
  const link = `<link rel="alternate" type="text/html" href="${escapeXml(page)}"/>`
  return [element('id', id), element('title', title), element('updated', updated), link]
}

function htmlOf({ paragraphs, links }: FeedEntry): string {
  const items = links.map(({ text, href }) => `<li><a href="${escapeHtml(href)}">${escapeHtml(text)}</a></li>`)
  const prose = paragraphs.map((text) => `<p>${escapeHtml(text).replaceAll('\n', '<br>')}</p>`)
  return prose.join('') + (items.length > 0 ? `<ul>${items.join('')}</ul>` : '')
}

function element(name: string, text: string): string {
  return `<${name}>${escapeXml(text)}</${name}>`
}
