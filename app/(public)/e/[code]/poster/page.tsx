import type { ReactNode } from 'react'
import { encode } from 'uqr'
import { paths } from '@/components/paths'
import { describePrecedence } from '@/components/reader/event-heading'
import { packCode } from '@/lib/domain/ledger/pack'
import { type PageProps, siteOrigin } from '@/lib/web/page'
import { loadEvent } from '../../../load'
import styles from './poster.module.css'

export const metadata = { title: 'Poster', robots: 'noindex' }

export default async function Poster({ params }: PageProps<'code'>): Promise<ReactNode> {
  const { view, pack } = await loadEvent((await params).code)
  const path = paths.event(packCode(view, pack))
  const address = siteOrigin() + path
  const { data, size } = encode(address, { ecc: 'Q', border: 4 })
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])))
  return (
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
}
