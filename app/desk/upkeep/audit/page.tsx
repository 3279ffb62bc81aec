import { withQuery } from '@/components/paths'
import { Button, LinkButton } from '@/components/ui/button'
import { type Option, Select } from '@/components/ui/fields'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { describeAction } from '@/lib/domain/audit'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { listMembers } from '@/lib/server/members/list-members'
import { readAudit } from '@/lib/server/members/read-audit'
import { publishedRulesets } from '@/lib/server/published/rulesets'
import { deskPage } from '../../desk-page'

export const metadata = { title: 'Audit log' }

const SUBJECTS: Option[] = [
  ['member', 'Members and sign-ins'],
  ['token', 'API tokens'],
  ['backup', 'Backups'],
  ['ruleset', 'Rulesets and settings'],
  ['proposal', 'Proposals and votes'],
  ['import', 'Imports'],
  ['evidence', 'Evidence and redactions'],
  ['case', 'Cases'],
  ['register', 'The register'],
  ['release', 'Releases'],
]

export default deskPage(async ({ actor: reader, query: { before, actor, ruleset, action } }) => {
  const { entries, next } = await readAudit(reader, { before, actor, ruleset, action })
  const { members } = await listMembers(reader)
  const people = members.map(({ id, name }): Option => [id, name])
  const titles = (await publishedRulesets()).map(({ slug, settings }): Option => [slug, settings.title])
  const labels = new Map<unknown, string>([...people, ...titles])
  const describe = (value: unknown): string =>
    labels.get(value) ??
    (Array.isArray(value)
      ? value.map(describe).join(', ')
      : typeof value === 'string'
        ? value
        : value === true
          ? 'yes'
          : JSON.stringify(value))
  return (
    <>
      <Heading title="Audit log">
        Every write, newest first, with times in UTC. <a href="/desk/upkeep">Back to upkeep</a>.
      </Heading>
      <form className={layout.row} style={{ alignItems: 'end' }}>
        <Select
          name="actor"
          label="Who"
          defaultValue={actor}
          options={[['', 'Anyone'], ...people, ['operator', 'The operator'], ['system', 'Lawspeaker']]}
        />
        <Select name="action" label="What" defaultValue={action} options={[['', 'Anything'], ...SUBJECTS]} />
        <Select name="ruleset" label="Where" defaultValue={ruleset} options={[['', 'Anywhere'], ...titles]} />
        <Button type="submit">Show</Button>
      </form>
      {entries.length === 0 && <p>Nothing like that has happened.</p>}
      <ul className={layout.rows}>
        {entries.map(({ id, at, name, action, ruleset, detail }) => (
          <li key={id}>
            <strong>{name}</strong> {describeAction(action)}
            <p className={layout.muted}>
              {[
                `${describeDate(at)}, ${at.slice(11, 16)}`,
                ruleset && describe(ruleset),
                ...Object.entries(detail)
                  .filter(([, value]) => value !== false && value !== null)
                  .map(([field, value]) => `${field}: ${describe(value)}`),
              ]
                .filter(Boolean)
                .join(' · ')}
            </p>
          </li>
        ))}
      </ul>
      {next && (
        <span>
          <LinkButton href={withQuery('/desk/upkeep/audit', { actor, ruleset, action, before: next })}>
            Earlier entries
          </LinkButton>
        </span>
      )}
    </>
  )
})
