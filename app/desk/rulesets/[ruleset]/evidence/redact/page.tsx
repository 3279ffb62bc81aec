import { deskPaths } from '@/components/paths'
import { Ago } from '@/components/ui/ago'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { t } from '@/lib/domain/messages/message'
import { describeCounts } from '@/lib/domain/redaction/find-names'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { readThread } from '@/lib/server/evidence/read-thread'
import { listRedactions } from '@/lib/server/redaction/list-redactions'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { RedactForm } from './redact-form'

export const generateMetadata = titled('redaction.redactAName')

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const ruleset = (await openRuleset(actor, params.ruleset, 'redact')).view.slug
  const sender = query.from
    ? (await readThread(actor, { ruleset, evidence: query.from })).items.find(({ id }) => id === query.from)
    : undefined
  const redactions = await listRedactions(actor, { ruleset })
  return (
    <div className={layout.measure}>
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
          <ul className={layout.rows}>
            {redactions.map(({ id, by, at, counts }) => (
              <li key={id}>
                {by}, <Ago time={at} />: {describeCounts(counts)}
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  )
})
