import { LinkButton } from '@/components/ui/button'
import { Card, Heading, Muted } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { rich } from '@/components/ui/rich'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { msg, t } from '@/lib/domain/messages/message'
import { readStorage } from '@/lib/server/backup/read-storage'
import { titled } from '@/lib/web/page'
import { deskPage } from '../desk-page'

export const generateMetadata = titled('upkeep.upkeep')

const MEGABYTE = 1024 * 1024
/** With less free space, the page warns. Chosen by hand. */
const LOW_BYTES = 500 * MEGABYTE

export default deskPage(async ({ actor }) => {
  const { lastDownload, embedded } = await readStorage(actor)
  const [newest] = embedded?.backups ?? []
  const free = msg('upkeep.mb', { size: Math.floor((embedded?.freeBytes ?? 0) / MEGABYTE) })
  const dailyBackups = newest
    ? t('upkeep.serverMakesOwn', { count: embedded?.backups.length ?? 0, date: describeDate(newest.madeAt), free })
    : t('upkeep.serverMakesOwnEach')
  return (
    <>
      <Heading title={t('upkeep.upkeep')}>{t('upkeep.twiceYearDownload')}</Heading>
      {embedded && embedded.freeBytes < LOW_BYTES && (
        <Notice tone="bad">
          <p>{t('upkeep.serversDiskOnly', { free })}</p>
        </Notice>
      )}
      <div className={layout.halves}>
        <Card title={t('upkeep.backups')}>
          <p>
            {t('upkeep.backupOneFile')}{' '}
            {lastDownload ? t('upkeep.lastTaken', { date: describeDate(lastDownload) }) : t('upkeep.noneTakenYet')}
          </p>
          <Muted>
            {embedded ? dailyBackups : t('upkeep.postgresqlServerMakes')}{' '}
            {rich('upkeep.restoreOneWhoever', { code: <code /> })}
          </Muted>
          <span>
            <LinkButton href="/desk/upkeep/backup" look="primary" data-job>
              {t('upkeep.downloadABackup')}
            </LinkButton>
          </span>
        </Card>
        <Card title={t('upkeep.damage')}>
          <p>{t('upkeep.everyLedgerEntry')}</p>
          <span>
            <LinkButton href="/desk/upkeep/check" data-job>
              {t('upkeep.checkTheArchive')}
            </LinkButton>
          </span>
        </Card>
        <Card title={t('job.jobs')}>
          <p>{t('job.about')}</p>
          <span>
            <LinkButton href="/desk/jobs">{t('job.seeJobs')}</LinkButton>
          </span>
        </Card>
        <Card title={t('upkeep.auditLog')}>
          <p>{t('upkeep.whoDidWhat')}</p>
          <span>
            <LinkButton href="/desk/upkeep/audit">{t('upkeep.readAuditLog')}</LinkButton>
          </span>
        </Card>
      </div>
    </>
  )
})
