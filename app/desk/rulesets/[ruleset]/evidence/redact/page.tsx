import { deskPaths } from '@/components/paths'
import { Ago } from '@/components/ui/ago'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { describeCounts } from '@/lib/domain/redaction/find-names'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { readThread } from '@/lib/server/evidence/read-thread'
import { listRedactions } from '@/lib/server/redaction/list-redactions'
import { deskPage } from '../../../../desk-page'
import { RedactForm } from './redact-form'

export const metadata = { title: 'Redact a name' }

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const ruleset = (await openRuleset(actor, params.ruleset, 'redact')).view.slug
  const sender = query.from
    ? (await readThread(actor, { ruleset, evidence: query.from })).items.find(({ id }) => id === query.from)
    : undefined
  const redactions = await listRedactions(actor, { ruleset })
  return (
    <div className={layout.measure}>
      <Heading title="Redact a name" above={<a href={deskPaths.evidence(ruleset)}>Evidence</a>}>
        This takes a person’s name and addresses out of this ruleset’s evidence, its stored originals, quoted passages,
        comments and cases, and hides them in the reasons and other notes that readers see. Later it is caught in new
        mail and in what people type. It cannot be undone. The preview lists where the name must stay.
      </Heading>
      <RedactForm ruleset={ruleset} name={sender?.author ?? ''} others={sender?.address ?? ''} />
      {redactions.length > 0 && (
        <>
          <h2>Redactions so far</h2>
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
