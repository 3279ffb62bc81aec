import { LinkButton } from '@/components/ui/button'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { counted } from '@/lib/domain/text'
import { readStorage } from '@/lib/server/backup/read-storage'
import { deskPage } from '../desk-page'

export const metadata = { title: 'Upkeep' }

const LOW_BYTES = 500 * 1024 * 1024

export default deskPage(async ({ actor }) => {
  const { lastDownload, embedded } = await readStorage(actor)
  const [newest] = embedded?.backups ?? []
  const free = `${Math.floor((embedded?.freeBytes ?? 0) / 1024 / 1024).toLocaleString('en')} MB`
  return (
    <>
      <Heading title="Upkeep">Twice a year, download a backup and check the archive.</Heading>
      {embedded && embedded.freeBytes < LOW_BYTES && (
        <Notice tone="bad">
          <p>The server’s disk has only {free} left. Once it is full, nothing more can be stored.</p>
        </Notice>
      )}
      <div className={layout.halves}>
        <section className={layout.card}>
          <h2>Backups</h2>
          <p>
            A backup is one file with everything: rulings, votes, evidence and members. Keep one away from this server,
            and keep it private.{' '}
            {lastDownload ? `The last was taken on ${describeDate(lastDownload)}.` : 'None has been taken yet.'}
          </p>
          <p className={layout.muted}>
            {!embedded
              ? 'On PostgreSQL the server makes none by itself.'
              : newest
                ? `The server makes its own each day, on the same disk. It has ${counted(embedded.backups.length, 'backup')}, the newest of ${describeDate(newest.madeAt)}, and ${free} of room.`
                : 'The server makes its own each day, on the same disk. The first comes within ten minutes of your first ruleset.'}{' '}
            To restore one, whoever runs the server stops it and runs <code>lawspeaker restore FILE --replace</code>.
          </p>
          <span>
            <LinkButton href="/desk/upkeep/backup" look="primary">
              Download a backup
            </LinkButton>
          </span>
        </section>
        <section className={layout.card}>
          <h2>Damage</h2>
          <p>
            Every ledger entry, release and original file has a hash. The check names any that no longer fits its own.
          </p>
          <span>
            <LinkButton href="/desk/upkeep/check">Check the archive</LinkButton>
          </span>
        </section>
        <section className={layout.card}>
          <h2>Audit log</h2>
          <p>Who did what, and when. Nobody can change it.</p>
          <span>
            <LinkButton href="/desk/upkeep/audit">Read the audit log</LinkButton>
          </span>
        </section>
      </div>
    </>
  )
})
