import { encode } from 'uqr'
import { packCode } from '@/lib/domain/ledger/pack'
import { t } from '@/lib/domain/messages/message'
import { paths } from '../../paths'
import { rich } from '../../ui/rich'
import type { Routed } from '../routing/page'
import { eventAskedFor, type ServerVisit } from '../routing/visit'
import { describePrecedence } from './event-heading'
import styles from './poster.module.css'

/** A name of more characters would take more than two lines in the largest type. */
const LONG_NAME = 50

export async function posterPage(visit: ServerVisit<'code'>): Promise<Routed> {
  const { view, pack } = await eventAskedFor(visit)
  const path = paths.event(packCode(view, pack))
  const address = visit.source.origin + path
  const { data, size } = encode(address, { ecc: 'Q', border: 4 })
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])))
  const body = (
    <main className={styles.poster}>
      <p data-screen>
        {t('reader.printPagePut')} <a href={path}>{t('reader.backEvent')}</a>
      </p>
      <p className={styles.game}>{view.settings.title}</p>
      <h1 data-long={pack.name.length > LONG_NAME || undefined}>{pack.name}</h1>
      <p className={styles.lead}>{t('reader.rulesQuestionScan')}</p>
      <svg
        viewBox={`0 0 ${size} ${size}`}
        role="img"
        aria-label={t('reader.qrCodeFor', { address })}
        shapeRendering="crispEdges"
      >
        <rect width={size} height={size} fill="#fff" />
        <path d={squares.join('')} fill="#000" />
      </svg>
      <p className={styles.address}>{address.replace(/^https?:\/\//, '')}</p>
      <p className={styles.lead}>{rich('reader.noSignalHall', { strong: <strong /> })}</p>
      <p>
        {t('reader.releaseOrderPrecedence', { name: view.past?.release?.name, precedence: describePrecedence(view) })}
      </p>
    </main>
  )
  return { title: t('reader.poster'), robots: 'noindex', body }
}
