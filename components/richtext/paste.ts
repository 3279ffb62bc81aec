import { t } from '@/lib/domain/messages/message'

/** Rewrites pasted HTML whose meaning the editor would change: table cells would run together, and struck text stand. */
export function fitPastedHtml(html: string): string {
  const pasted = new DOMParser().parseFromString(html, 'text/html')
  for (const struck of pasted.querySelectorAll('s, del, strike, [style*="line-through"]')) {
    struck.prepend(`[${t('ruling.struckOut')} `)
    struck.append(']')
  }
  // Innermost first, so that a table inside a cell is text by the time that cell is read.
  for (const table of [...pasted.querySelectorAll('table')].reverse()) {
    const rows = [...table.rows].map((row) => [...row.cells].map((cell) => cell.textContent.trim()).join(' | '))
    const lines = table.caption ? [table.caption.textContent, ...rows] : rows
    table.replaceWith(...lines.map((line) => Object.assign(pasted.createElement('p'), { textContent: `${line} ` })))
  }
  // The browser completes a link that has no scheme with this page's address, which readers cannot open.
  for (const link of pasted.querySelectorAll('a')) {
    if (link.href.startsWith(`${location.origin}/desk`)) link.replaceWith(...link.childNodes)
  }
  return pasted.body.innerHTML
}
