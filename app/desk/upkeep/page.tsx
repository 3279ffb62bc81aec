import { LinkButton } from '@/components/ui/button'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { rich } from '@/components/ui/rich'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { msg, t } from '@/lib/domain/messages/message'
import { readStorage } from '@/lib/server/backup/read-storage'
import { titled } from '@/lib/web/page'
import { deskPage } from '../desk-page'

export const generateMetadata = titled('upkeep.upkeep')

const LOW_BYTES = 500 * 1024 * 1024

export default deskPage(async ({ actor }) => {
  const { lastDownload, embedded } = await readStorage(actor)
  const [newest] = embedded?.backups ?? []
  const free = msg('upkeep.mb', { Math: Math.floor((embedded?.freeBytes ?? 0) / 1024 / 1024) })
  return (
    <>
      <Heading title={t('upkeep.upkeep')}>{t('upkeep.twiceYearDownload')}</Heading>
      {embedded && embedded.freeBytes < LOW_BYTES && (
        <Notice tone="bad">
          <p>{t('upkeep.serversDiskOnly', { free })}</p>
        </Notice>
      )}
      <div className={layout.halves}>
        <section className={layout.card}>
          <h2>{t('upkeep.backups')}</h2>
          <p>
            {t('upkeep.backupOneFile')}{' '}
            {lastDownload ? t('upkeep.lastTaken', { date: describeDate(lastDownload) }) : t('upkeep.noneTakenYet')}
          </p>
          <p className={layout.muted}>
            {!embedded
              ? t('upkeep.postgresqlServerMakes')
              : newest
                ? t('upkeep.serverMakesOwn', {
                    count: embedded.backups.length,
                    date: describeDate(newest.madeAt),
                    free,
                  })
                : t('upkeep.serverMakesOwnEach')}{' '}
            {rich('upkeep.restoreOneWhoever', { code: <code /> })}
          </p>
          <span>
            <LinkButton href="/desk/upkeep/backup" look="primary">
              {t('upkeep.downloadABackup')}
            </LinkButton>
          </span>
        </section>
        <section className={layout.card}>
          <h2>{t('upkeep.damage')}</h2>
          <p>{t('upkeep.everyLedgerEntry')}</p>
          <span>
            <LinkButton href="/desk/upkeep/check">{t('upkeep.checkTheArchive')}</LinkButton>
          </span>
        </section>
        <section className={layout.card}>
          <h2>{t('upkeep.auditLog')}</h2>
          <p>{t('upkeep.whoDidWhat')}</p>
          <span>
            <LinkButton href="/desk/upkeep/audit">{t('upkeep.readAuditLog')}</LinkButton>
          </span>
        </section>
      </div>
    </>
  )
})
