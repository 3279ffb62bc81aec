import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { describeChecked } from '@/lib/domain/verification'
import { verify } from '@/lib/server/verify/verify'
import { deskPage } from '../../desk-page'

export const metadata = { title: 'Check of the archive' }

export default deskPage(async ({ actor }) => {
  const { checked, heads, damage } = await verify(actor)
  return (
    <>
      <Heading title="Check of the archive">
        {describeChecked(checked)} <a href="/desk/upkeep">Back to upkeep</a>.
      </Heading>
      <Notice tone={damage.length > 0 ? 'bad' : 'good'}>
        <p>
          {damage.length > 0
            ? 'These are damaged. Ask whoever runs the server to restore a backup from before the damage.'
            : 'Nothing is damaged.'}
        </p>
        {damage.length > 0 && (
          <ul>
            {damage.map(({ ruleset, item, problem }) => (
              <li key={`${ruleset} ${item} ${problem}`}>
                {item}, in {ruleset}. {problem}
              </li>
            ))}
          </ul>
        )}
      </Notice>
      <h2>Where each ledger ends</h2>
      <p className={layout.muted}>Put these in the minutes. They show later that no history was rewritten.</p>
      <ul className={layout.rows}>
        {heads.map(({ ruleset, sequence, head }) => (
          <li key={ruleset}>
            <a href={`/faq/${ruleset}/ledger/${sequence}`}>
              {ruleset}, entry {sequence}
            </a>
            <p className={layout.muted}>{head}</p>
          </li>
        ))}
      </ul>
    </>
  )
})
