import type { ReactNode } from 'react'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { toHtml } from '@/lib/domain/richtext/html'
import { asRead } from '../rulings/as-read'

/** The current rulings that ask a question, as schema.org's FAQPage, for search engines. */
export function FaqData({ view, rulings }: { view: View; rulings: Ruling[] }): ReactNode {
  const asking = [...new Set(rulings)].filter(({ content }) => content.question && content.status.state === 'current')
  if (view.past || view.copy?.kind === 'saved' || asking.length === 0) return null
  const mainEntity = asking
    .map((ruling) => asRead(view, ruling.content).words)
    .map((content) => ({
      '@type': 'Question',
      name: content.question,
      acceptedAnswer: { '@type': 'Answer', text: toHtml(content.answer) },
    }))
  const json = JSON.stringify({ '@context': 'https://schema.org', '@type': 'FAQPage', mainEntity })
  // biome-ignore lint/security/noDangerouslySetInnerHtml: with no "<" in it, it cannot end the element.
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json.replaceAll('<', '\\u003c') }} />
}
