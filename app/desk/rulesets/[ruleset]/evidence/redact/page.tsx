import { deskPaths } from '@/components/paths'
import { Ago } from '@/components/ui/ago'
import { Heading, Narrow, RowList } from '@/components/ui/layout'
import { t } from '@/lib/domain/messages/message'
import { describeCounts } from '@/lib/domain/redaction/find-names'
import { readThread } from '@/lib/server/evidence/read-thread'
import { listRedactions } from '@/lib/server/redaction/list-redactions'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../desk-page'
import { RedactForm } from './redact-form'

export const generateMetadata = titled('redaction.redactAName')

export default rulesetPage('redact', async ({ actor, ruleset, query }) => {
  const sender = query.from
    ? (await readThread(actor, { ruleset, evidence: query.from })).items.find(({ id }) => id === query.from)
    : undefined
  const redactions = await listRedactions(actor, { ruleset })
  return (
    <Narrow>
      <Heading
        title={t('redaction.redactAName')}
        above={<a href={deskPaths.evidence(ruleset)}>{t('redaction.evidence')}</a>}
      >
        {t('redaction.takesPersonsName')}
      </Heading>
      <RedactForm ruleset={ruleset} name={sender?.author ?? ''} others={sender?.address ?? ''} />
      {redactions.length > 0 && (
        <>
          <h2>{t('redaction.redactionsSoFar')}</h2>
          <RowList>
            {redactions.map(({ id, by, at, counts }) => (
              <li key={id}>
                {by}, <Ago time={at} />: {describeCounts(counts)}
              </li>
            ))}
          </RowList>
        </>
      )}
    </Narrow>
  )
})
