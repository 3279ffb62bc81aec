import { EyeOff, Paperclip } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { type Item, isCitable, isPicture, KIND_LABELS, type TextField } from '@/lib/domain/evidence/item'
import { locate, type Passage, placeParts } from '@/lib/domain/evidence/pin'
import { languageName } from '@/lib/domain/messages/languages'
import { t } from '@/lib/domain/messages/message'
import { oneLine } from '@/lib/domain/text'
import { deskPaths } from '../paths'
import { timeOfDay } from '../ui/ago'
import { Badge } from '../ui/badge'
import { joinFacts } from '../ui/facts'
import { Lines, Muted, NewTabLink, TightStack } from '../ui/layout'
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

/** A message, note or page, always as text: no markup of a sender's is rendered, and nothing of theirs is loaded. */
export function ItemView({ ruleset, item, passage, children }: Props): ReactNode {
  const picture = isPicture(item) && deskPaths.file(ruleset, item.id, 'picture')
  const text = <Body item={item} field="text" passage={passage} />
  return (
    <article id={`e-${item.id}`} className={styles.message}>
      <ItemFacts item={item} />
      {picture || item.translation ? (
        <div className={styles.beside}>
          {picture && <Picture src={picture} fileName={item.fileName} loading="lazy" />}
          <TightStack>
            {(item.text || item.kind !== 'attachment') && (
              <p className={layout.label}>{picture ? t('evidence.transcription') : t('evidence.asWritten')}</p>
            )}
            {text}
          </TightStack>
          {item.translation && (
            <TightStack>
              <p className={layout.label}>{t('evidence.translation')}</p>
              <Body item={item} field="translation" passage={passage} />
            </TightStack>
          )}
        </div>
      ) : (
        text
      )}
      {children}
    </article>
  )
}

/** A picture that links to itself at full size. */
export function Picture({ fileName, ...image }: ComponentProps<'img'> & { src: string; fileName: string }): ReactNode {
  return (
    <NewTabLink href={image.src}>
      <img alt={t('evidence.whichOpensFull', { fileName })} className={styles.picture} {...image} />
    </NewTabLink>
  )
}

function ItemFacts({ item }: { item: Item }): ReactNode {
  const { kind, author, address, date, event, table, language, fileName } = item
  const isWeb = /^https?:\/\//i.test(address)
  const time = date && timeOfDay(date)
  const when = date && describeDate(date) + (time ? `, ${time} UTC` : '')
  const sender = author || address || t('evidence.unknownSender')
  const title = kind === 'attachment' ? fileName : KIND_LABELS[kind]
  const facts = [
    kind !== 'mail' && author,
    !isWeb && (author || kind !== 'mail') && address,
    event,
    table && t('evidence.tableNumber', { table }),
    date && kind !== 'attachment' && (kind === 'forum' ? t('evidence.capturedOn', { when }) : when),
    languageName(language),
  ]
  return (
    <p className={layout.row}>
      {kind === 'attachment' && <Paperclip size={16} aria-hidden />}
      <strong>{kind === 'mail' ? sender : title}</strong>
      <span className={layout.muted}>{joinFacts(facts)}</span>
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
  const mailParts = field === 'text' ? item.parts : null
  const parts = placeParts(mailParts ?? [{ kind: 'own', text: whole }], isCitable)
  if (!whole && !item.parts?.length) {
    const isTyped = item.kind !== 'mail' && item.kind !== 'attachment'
    return <Muted>{isTyped ? t('evidence.nobodyTypedTranscription') : t('evidence.noTextCan')}</Muted>
  }

  return parts.map(({ kind, text, start }, index) =>
    start === null ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: a message's parts never move.
      <details key={index} className={styles.folded}>
        <summary>
          {t(`evidenceFolded.${kind}`)}
          {kind === 'quote' && `: ${previewOf(text)}`}
        </summary>
        <Lines>{text}</Lines>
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
        {paragraphsOf(item.parts ? text.replace(WRAPPED_LINE, ' ') : text, start).map((paragraph) => (
          <span key={paragraph.start}>{withMark(paragraph, marked)}</span>
        ))}
      </p>
    ),
  )
}

/** Up to 12 lines of mail headers, then the subject's line, such as "Betreff: Re: Cannons". */
const MAIL_HEADERS = /^(?:.*\n){0,12}?\s*(?:Subject|Betreff):.*\n(?=\s*\S)/
/** More characters than the one line of a folded quote can show. */
const PREVIEW_LENGTH = 300

/** Gives a quote's first words. They show while it is folded, since an answer between quotes needs its context. */
function previewOf(quote: string): string {
  const quoted = quote.split('\n').filter((line) => /^\s*>+\s*\S/.test(line))
  const words = quoted.length > 0 ? quoted.join('\n').replace(/^[\s>]+/gm, '') : quote.replace(MAIL_HEADERS, '')
  return oneLine(words.slice(0, PREVIEW_LENGTH))
}

/** A break after 55 to 80 characters and before a lower-case letter: a mail program wrapped the line there. */
const WRAPPED_LINE = /\n(?=\p{Ll})(?<=^.{55,80}\n)/gmu
/** No mail program wraps this late, so a longer line is a whole paragraph. */
const MAX_WRAPPED_LINE = 120

interface Stretch {
  start: number
  text: string
}

/** Splits a text into paragraphs, each with its offset. Joined, they give the text again. */
function paragraphsOf(text: string, start: number): Stretch[] {
  const stretches: Stretch[] = []
  let offset = start
  for (const line of text.split(/(?<=\n)/)) {
    const last = stretches.at(-1)
    const isEnded =
      last &&
      (last.text.endsWith('\n\n') ||
        last.text.length - last.text.lastIndexOf('\n', last.text.length - 2) > MAX_WRAPPED_LINE)
    if (last && (!isEnded || line === '\n')) last.text += line
    else stretches.push({ start: offset, text: line })
    offset += line.length
  }
  return stretches
}

function withMark({ start, text }: Stretch, marked: { from: number; to: number } | null): ReactNode {
  const from = Math.max(0, (marked?.from ?? 0) - start)
  const to = Math.min(text.length, (marked?.to ?? 0) - start)
  if (from >= to) return text
  return (
    <>
      {text.slice(0, from)}
      <mark>{text.slice(from, to)}</mark>
      {text.slice(to)}
    </>
  )
}
