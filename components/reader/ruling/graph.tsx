import type { ReactNode } from 'react'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { type Neighbour, precedence } from '@/lib/domain/precedent/web'
import { findItem } from '@/lib/domain/register/lookup'
import { shorten } from '@/lib/domain/text'
import { pathsIn } from '../../paths'
import styles from './graph.module.css'

type Party = Pick<Ruling, 'id' | 'content'>

// In the units of a drawing that fits a phone at its own size.
const WIDTH = 348
const BOX_WIDTH = 108
const BOX_HEIGHT = 46
const COLUMN = 120
const ROW = 92
const PER_ROW = 3
// How many characters fit in a box.
const MAX_ID_LENGTH = 12
const MAX_DETAIL_LENGTH = 16

interface Props {
  view: View
  subject: Party
  neighbours: Neighbour[]
}

/** What a ruling relies on above it, and what relies on it below. Conflicts stand beside it. The list has the rest. */
export function PrecedentGraph({ view, subject, neighbours }: Props): ReactNode {
  const linked = (type: Neighbour['type'], isOutward: boolean): Ruling[] =>
    neighbours.filter((link) => link.type === type && link.isOutward === isOutward).map((link) => link.ruling)
  const above = linked('relies-on', true)
  const below = linked('relies-on', false)
  const rivals = linked('conflicts-with', true)
  if (above.length + below.length + rivals.length === 0) return null

  const middle = {
    x: rivals.length > 0 ? BOX_WIDTH / 2 + 1 : WIDTH / 2,
    y: BOX_HEIGHT / 2 + 1 + (above.length > 0 ? ROW : 0),
  }
  const beside = rivals.slice(0, 2).map((ruling, index) => ({
    ruling,
    x: WIDTH - BOX_WIDTH / 2 - 1,
    y: middle.y + index * (BOX_HEIGHT + 12),
  }))
  const lowest = (beside.at(-1) ?? middle).y
  const row = (rulings: Ruling[], y: number): { ruling: Ruling; x: number; y: number }[] =>
    rulings.slice(0, PER_ROW).map((ruling, index, shown) => ({
      ruling,
      x: middle.x + (index - (rivals.length > 0 ? 0 : (shown.length - 1) / 2)) * (COLUMN - 1),
      y,
    }))
  const upper = row(above, middle.y - ROW)
  const lower = row(below, lowest + ROW)
  const height = (lower[0]?.y ?? lowest) + BOX_HEIGHT / 2 + 1
  const more = above.length + below.length + rivals.length - upper.length - lower.length - beside.length
  const half = BOX_HEIGHT / 2

  return (
    <figure className={styles.figure}>
      <svg viewBox={`0 0 ${WIDTH} ${height}`} aria-label={t('reader.precedentLinksGraph', { id: subject.id })}>
        <defs>
          <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto">
            <path d="M0 0 8 4 0 8z" className={styles.head} />
          </marker>
        </defs>
        {upper.map(({ ruling, x, y }) => (
          <path key={ruling.id} className={styles.relies} d={`M${middle.x} ${middle.y - half}v-22H${x}V${y + half}`} />
        ))}
        {lower.map(({ ruling, x, y }) => (
          <path key={ruling.id} className={styles.relies} d={`M${x} ${y - half}v-16H${middle.x}V${middle.y + half}`} />
        ))}
        {upper.length > 0 && <Caption x={middle.x + 7} y={middle.y - half - 6} text={t('reader.reliesOn')} />}
        {lower.length > 0 && <Caption x={middle.x + 7} y={lowest + ROW - half - 22} text={t('reader.reliedOnBy')} />}
        {beside.map(({ ruling, x, y }) => {
          const { prevails } = precedence(view, subject, ruling)
          const text = prevails
            ? t('reader.prevailsOver', { prevails: prevails === subject.id })
            : t('reader.conflictsWith')
          const from = middle.x + BOX_WIDTH / 2
          return (
            <g key={ruling.id}>
              <path className={styles.conflicts} d={`M${from} ${middle.y}h12V${y}H${x - BOX_WIDTH / 2}`} />
              <Caption x={from + 24} y={y - 7} text={text} />
            </g>
          )
        })}
        <Box view={view} party={subject} {...middle} isSubject />
        {[upper, beside, lower].flat().map(({ ruling, x, y }) => (
          <a key={`${x} ${y}`} href={pathsIn(view).ruling(ruling.id)}>
            <Box view={view} party={ruling} x={x} y={y} />
          </a>
        ))}
      </svg>
      {more > 0 && <figcaption>{t('reader.notAllFit')}</figcaption>}
    </figure>
  )
}

function Caption({ x, y, text }: { x: number; y: number; text: string }): ReactNode {
  return (
    <text x={x} y={y} className={styles.caption}>
      {text}
    </text>
  )
}

interface BoxProps {
  view: View
  party: Party
  x: number
  y: number
  isSubject?: boolean
}

function Box({ view, party: { id, content }, x, y, isSubject }: BoxProps): ReactNode {
  const { state } = content.status
  const detail =
    state === 'current'
      ? (findItem(view.register.authorities, content.authority)?.name ?? '')
      : t('ruling.state', { state })
  return (
    <g className={isSubject ? styles.subject : styles.box} transform={`translate(${x} ${y})`}>
      <rect x={-BOX_WIDTH / 2} y={-BOX_HEIGHT / 2} width={BOX_WIDTH} height={BOX_HEIGHT} rx="4" />
      <text y="-3" className={styles.id}>
        {id.length > MAX_ID_LENGTH ? t('reader.shortId', { id: id.split('-').at(-1) }) : id}
      </text>
      <text y="14">{shorten(detail, MAX_DETAIL_LENGTH)}</text>
    </g>
  )
}
