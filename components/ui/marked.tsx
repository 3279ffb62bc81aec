import type { ReactNode } from 'react'
import type { MarkedText } from '@/lib/domain/search/snippet'

export function Marked({ parts }: { parts: MarkedText[] }): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one text never move.
  return parts.map(({ text, match }, index) => (match ? <mark key={index}>{text}</mark> : text))
}
