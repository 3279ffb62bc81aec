import { withQuery } from '@/components/paths'
import { Button, LinkButton } from '@/components/ui/button'
import { type Option, Select } from '@/components/ui/fields'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { linkTo, rich } from '@/components/ui/rich'
import { describeAction } from '@/lib/domain/audit'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { t } from '@/lib/domain/messages/message'
import { listMembers } from '@/lib/server/members/list-members'
import { readAudit } from '@/lib/server/members/read-audit'
import { publishedRulesets } from '@/lib/server/published/rulesets'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../desk-page'

export const generateMetadata = titled('upkeep.auditLog')

const SUBJECTS: Option[] = [
  ['member', t('upkeep.membersSignIns')],
  ['token', t('upkeep.apiTokens')],
  ['backup', t('upkeep.backups')],
  ['ruleset', t('upkeep.rulesetsAndSettings')],
  ['proposal', t('upkeep.proposalsAndVotes')],
  ['import', t('upkeep.imports')],
  ['evidence', t('upkeep.evidenceAndRedactions')],
  ['case', t('upkeep.cases')],
  ['register', t('upkeep.theRegister')],
  ['release', t('upkeep.releases')],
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
      <Heading title={t('upkeep.auditLog')}>
        {rich('upkeep.everyWriteNewest', { link: linkTo('/desk/upkeep') })}
      </Heading>
      <form className={layout.row} style={{ alignItems: 'end' }}>
        <Select
          name="actor"
          label={t('upkeep.who')}
          defaultValue={actor}
          options={[
            ['', t('upkeep.anyone')],
            ...people,
            ['operator', t('common.theOperator')],
            ['system', 'Lawspeaker'],
          ]}
        />
        <Select
          name="action"
          label={t('upkeep.what')}
          defaultValue={action}
          options={[['', t('upkeep.anything')], ...SUBJECTS]}
        />
        <Select
          name="ruleset"
          label={t('upkeep.where')}
          defaultValue={ruleset}
          options={[['', t('upkeep.anywhere')], ...titles]}
        />
        <Button type="submit">{t('upkeep.show')}</Button>
      </form>
      {entries.length === 0 && <p>{t('upkeep.nothingLikeHappened')}</p>}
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
            {t('upkeep.earlierEntries')}
          </LinkButton>
        </span>
      )}
    </>
  )
})
