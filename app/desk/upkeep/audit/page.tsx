import { Fragment } from 'react'
import { withQuery } from '@/components/paths'
import { timeOfDay } from '@/components/ui/ago'
import { Button, LinkButton } from '@/components/ui/button'
import { joinFacts } from '@/components/ui/facts'
import { type Option, Select } from '@/components/ui/fields'
import { Heading, Muted, RowList } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { linkTo, rich } from '@/components/ui/rich'
import { describeAction } from '@/lib/domain/audit'
import { describeDate } from '@/lib/domain/dates/describe-date'
import { labels, t } from '@/lib/domain/messages/message'
import { listMembers } from '@/lib/server/members/list-members'
import { readAudit } from '@/lib/server/members/read-audit'
import { readableRulesets } from '@/lib/server/readers/read-private'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../desk-page'

export const generateMetadata = titled('upkeep.auditLog')

const SUBJECTS = labels('auditSubject.', [
  'member',
  'token',
  'backup',
  'ruleset',
  'proposal',
  'import',
  'evidence',
  'case',
  'register',
  'release',
])

export default deskPage(async ({ actor: reader, query: { before, actor, ruleset, action } }) => {
  const { entries, next } = await readAudit(reader, { before, actor, ruleset, action })
  const { members } = await listMembers(reader)
  const people = members.map(({ id, name }): Option => [id, name])
  const titles = (await readableRulesets(reader)).map(({ slug, settings }): Option => [slug, settings.title])
  const names = new Map([...people, ...titles])
  const describe = (value: unknown): string => {
    if (Array.isArray(value)) return value.map(describe).join(', ')
    if (typeof value === 'string') return names.get(value) ?? value
    return value === true ? t('upkeep.yes') : JSON.stringify(value)
  }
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
          options={[['', t('upkeep.anything')], ...Object.entries(SUBJECTS)]}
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
      <RowList>
        {entries.map(({ id, at, name, action, ruleset, detail }) => (
          <li key={id}>
            <strong>{name}</strong> {describeAction(action)}
            <Muted>
              {joinFacts([`${describeDate(at)}, ${timeOfDay(at)}`, ruleset && describe(ruleset)])}
              {/* The details are the fields that were stored, under their names in the code. */}
              {Object.entries(detail)
                .filter(([, value]) => value !== false && value !== null)
                .map(([field, value]) => (
                  <Fragment key={field}>
                    {' · '}
                    <code>{`${field}: ${describe(value)}`}</code>
                  </Fragment>
                ))}
            </Muted>
          </li>
        ))}
      </RowList>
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
