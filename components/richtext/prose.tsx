import type { ReactNode } from 'react'
import { toHtml } from '@/lib/domain/richtext/html'
import { isEmpty, type RichText } from '@/lib/domain/richtext/nodes'
import { withQuery } from '../paths'
import styles from './prose.module.css'

/** `query` is added to the address of each ruling that it mentions. */
export function Prose({ text, query }: { text: RichText; query?: Record<string, string> }): ReactNode {
  if (isEmpty(text)) return null
  const html = toHtml(text).replace(/(?<=<a href=")\/rulings\/[\w-]+(?=")/g, (path) => withQuery(path, query ?? {}))
  // biome-ignore lint/security/noDangerouslySetInnerHtml: toHtml escapes all text, and is what the dataset ships too.
  return <div className={styles.prose} dangerouslySetInnerHTML={{ __html: html }} />
}
