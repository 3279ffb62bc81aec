import { EyeOff, Paperclip } from 'lucide-react'
import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import {
  type Item,
  isCitable,
  isPicture,
  KIND_LABELS,
  languageName,
  type Part,
  type TextField,
} from '@/lib/domain/evidence/item'
import { locate, type Passage, placeParts } from '@/lib/domain/evidence/pin'
import { labels, t } from '@/lib/domain/messages/message'
import { oneLine } from '@/lib/domain/text'
import { deskPaths } from '../paths'
import { Badge } from '../ui/badge'
import layout from '../ui/layout.module.css'
import styles from './evidence.module.css'

interface Props {
  ruleset: string
  item: Item
  /** Marked where it stands, if it is in this item. */
  passage?: Passage | null
  /** What can be done with it. */
  children?: ReactNode
}

const FOLDED: Record<Part['kind'], string> = labels('evidenceFolded.', [
  'own',
  'forward',
  'quote',
  'signature',
  'footer',
])

/** A message, note or page, always as text: no markup of a sender's is rendered, and nothing of theirs is loaded. */
export function ItemView({ ruleset, item, passage, children }: Props): ReactNode {
  const picture = isPicture(item) && deskPaths.file(ruleset, item.id, 'picture')
  const text = <Body item={item} field="text" passage={passage} />
  return (
    <article id={`e-${item.id}`} className={styles.message}>
      <ItemFacts item={item} />
      {picture || item.translation ? (
        <div className={styles.beside}>
          {picture && (
            <a href={picture} target="_blank" rel="noopener">
              <img
                src={picture}
                alt={t('evidence.whichOpensFull', { fileName: item.fileName })}
                loading="lazy"
                className={styles.picture}
              />
            </a>
          )}
          <div className={layout.tight}>
            {(item.text || item.kind !== 'attachment') && (
              <p className={layout.label}>{picture ? t('evidence.transcription') : t('evidence.asWritten')}</p>
            )}
            {text}
          </div>
          {item.translation && (
            <div className={layout.tight}>
              <p className={layout.label}>{t('evidence.translation')}</p>
              <Body item={item} field="translation" passage={passage} />
            </div>
          )}
        </div>
      ) : (
        text
      )}
      {children}
    </article>
  )
}

function ItemFacts({ item }: { item: Item }): ReactNode {
  const { kind, author, address, date, event, table, language, fileName } = item
  const isWeb = /^https?:\/\//i.test(address)
  const time = date && date.length > 10 ? `, ${date.slice(11, 16)} UTC` : ''
  const facts = [
    kind !== 'mail' && author,
    !isWeb && (author || kind !== 'mail') && address,
    event,
    table && t('evidence.table2', { table }),
    date && kind !== 'attachment' && `${kind === 'forum' ? 'captured ' : ''}${describeDate(date)}${time}`,
    languageName(language),
  ]
  return (
    <p className={layout.row}>
      {kind === 'attachment' && <Paperclip size={16} aria-hidden />}
      <strong>
        {kind === 'mail'
          ? author || address || t('evidence.unknownSender')
          : kind === 'attachment'
            ? fileName
            : KIND_LABELS[kind]}
      </strong>
      <span className={layout.muted}>{facts.filter(Boolean).join(' · ')}</span>
      {isWeb && (
        <a className={`${layout.muted} ${styles.text}`} href={address} rel="nofollow noopener noreferrer">
          {address}
        </a>
      )}
      {item.isRedacted && <Badge icon={EyeOff}>{t('evidence.redacted')}</Badge>}
    </p>
  )
}

function Body({ item, field, passage }: { item: Item; field: TextField; passage: Props['passage'] }): ReactNode {
  const whole = item[field]
  const from = passage?.evidence === item.id && passage.field === field ? locate(whole, passage) : null
  const marked = from === null ? null : { from, to: from + (passage?.text.length ?? 0) }
  const parts = placeParts((field === 'text' && item.parts) || [{ kind: 'own', text: whole }], isCitable)
  if (!whole && !item.parts?.length) {
    const isTyped = item.kind !== 'mail' && item.kind !== 'attachment'
    return <p className={layout.muted}>{isTyped ? t('evidence.nobodyTypedTranscription') : t('evidence.noTextCan')}</p>
  }

  return parts.map(({ kind, text, start }, index) =>
    start === null ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: a message's parts never move.
      <details key={index} className={styles.folded}>
        <summary>
          {FOLDED[kind]}
          {kind === 'quote' && `: ${previewOf(text)}`}
        </summary>
        <p className={layout.lines}>{text}</p>
      </details>
    ) : (
      <p
        key={`at ${start}`}
        lang={(field === 'text' && item.language) || undefined}
        className={styles.text}
        data-evidence={item.id}
        data-text={field}
        data-start={start}
      >
        {paragraphsOf(item.parts ? unwrapped(text) : text, start).map((paragraph) => (
          <span key={paragraph.start}>{withMark(paragraph, marked)}</span>
        ))}
      </p>
    ),
  )
}

/** An answer between quotes makes sense only beside the quote, so its first words show while it is folded. */
function previewOf(quote: string): string {
  const quoted = quote.split('\n').filter((line) => /^\s*>+\s*\S/.test(line))
  const belowHeaders = quote.replace(/^(?:.*\n){0,12}?\s*(?:Subject|Betreff):.*\n(?=\s*\S)/, '')
  return oneLine((quoted.length > 0 ? quoted.join('\n').replace(/^[\s>]+/gm, '') : belowHeaders).slice(0, 300))
}

/** A mailer's line breaks within a sentence become spaces, which keeps every offset. */
function unwrapped(text: string): string {
  return text.replace(/\n(?=\p{Ll})(?<=^.{55,80}\n)/gmu, ' ')
}

interface Stretch {
  start: number
  text: string
}

/** A long line is a paragraph too. The stretches add up to the text. */
function paragraphsOf(text: string, start: number): Stretch[] {
  const stretches: Stretch[] = []
  let offset = start
  for (const line of text.split(/(?<=\n)/)) {
    const last = stretches.at(-1)
    const isEnded =
      last && (last.text.endsWith('\n\n') || last.text.length - last.text.lastIndexOf('\n', last.text.length - 2) > 120)
    if (last && (!isEnded || line === '\n')) last.text += line
    else stretches.push({ start: offset, text: line })
    offset += line.length
  }
  return stretches
}

function withMark({ start, text }: Stretch, marked: { from: number; to: number } | null): ReactNode {
  const [from, to] = [Math.max(0, (marked?.from ?? 0) - start), Math.min(text.length, (marked?.to ?? 0) - start)]
  if (from >= to) return text
  return (
    <>
      {text.slice(0, from)}
      <mark>{text.slice(from, to)}</mark>
      {text.slice(to)}
    </>
  )
}
