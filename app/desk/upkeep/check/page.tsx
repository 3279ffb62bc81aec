import { paths } from '@/components/paths'
import { Heading, Muted, RowList } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { t } from '@/lib/domain/messages/message'
import { describeChecked } from '@/lib/domain/verification'
import { runJob } from '@/lib/server/jobs/run-job'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../desk-page'

export const generateMetadata = titled('upkeep.checkArchive')

export default deskPage(async ({ actor }) => {
  const { checked, heads, damage } = await runJob('verification', actor, {})
  return (
    <>
      <Heading title={t('upkeep.checkArchive')}>
        {describeChecked(checked)} <a href="/desk/upkeep">{t('upkeep.backToUpkeep')}</a>.
      </Heading>
      <Notice tone={damage.length > 0 ? 'bad' : 'good'}>
        <p>{damage.length > 0 ? t('upkeep.theseDamagedAsk') : t('upkeep.nothingIsDamaged')}</p>
        {damage.length > 0 && (
          <ul>
            {damage.map(({ ruleset, item, problem }) => (
              <li key={`${ruleset} ${item} ${problem}`}>
                {t('upkeep.damagedItem', { item, ruleset })} {problem}
              </li>
            ))}
          </ul>
        )}
      </Notice>
      <h2>{t('upkeep.whereEachLedger')}</h2>
      <Muted>{t('upkeep.putTheseMinutes')}</Muted>
      <RowList>
        {heads.map(({ ruleset, sequence, head }) => (
          <li key={ruleset}>
            <a href={paths.ledger(ruleset, sequence)}>{t('upkeep.entry', { ruleset, sequence })}</a>
            <Muted>{head}</Muted>
          </li>
        ))}
      </RowList>
    </>
  )
})
