import type { ReactNode } from 'react'
import { type Links, toHtml } from '@/lib/domain/richtext/html'
import { isEmpty, type RichText } from '@/lib/domain/richtext/nodes'
import styles from './prose.module.css'

export function Prose({ text, links, lang }: { text: RichText; links?: Links; lang?: string }): ReactNode {
  if (isEmpty(text)) return null
  // biome-ignore lint/security/noDangerouslySetInnerHtml: toHtml escapes all text, and is what the dataset ships too.
  return <div className={styles.prose} lang={lang} dangerouslySetInnerHTML={{ __html: toHtml(text, links) }} />
}
