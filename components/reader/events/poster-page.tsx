import { encode } from 'uqr'
import { packCode } from '@/lib/domain/ledger/pack'
import { paths } from '../../paths'
import type { Routed } from '../routing/page'
import { eventAskedFor, type ServerVisit } from '../routing/visit'
import { describePrecedence } from './event-heading'
import styles from './poster.module.css'

export async function posterPage(visit: ServerVisit<'code'>): Promise<Routed> {
  const { view, pack } = await eventAskedFor(visit)
  const path = paths.event(packCode(view, pack))
  const address = visit.source.origin + path
  const { data, size } = encode(address, { ecc: 'Q', border: 4 })
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])))
  const body = (
    <main className={styles.poster}>
      <p data-screen>
        Print this page, and put it up at the door. <a href={path}>Back to the event</a>
      </p>
      <p className={styles.game}>{view.settings.title}</p>
      <h1>{pack.name}</h1>
      <p className={styles.lead}>A rules question? Scan this, and search the rulings.</p>
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`QR code for ${address}`} shapeRendering="crispEdges">
        <rect width={size} height={size} fill="#fff" />
        <path d={squares.join('')} fill="#000" />
      </svg>
      <p className={styles.address}>{address.replace(/^https?:\/\//, '')}</p>
      <p className={styles.lead}>
        No signal in the hall? Tap <strong>Save for offline use</strong> before you go in.
      </p>
      <p>
        Release “{view.past?.release?.name}”. In order of precedence: {describePrecedence(view)}.
      </p>
    </main>
  )
  return { title: 'Poster', robots: 'noindex', body }
}
