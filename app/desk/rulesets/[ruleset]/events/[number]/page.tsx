import { deskPaths } from '@/components/paths'
import { Heading, Narrow } from '@/components/ui/layout'
import { linkTo, rich } from '@/components/ui/rich'
import { packIn } from '@/lib/domain/ledger/pack'
import { t } from '@/lib/domain/messages/message'
import { countAuthorities } from '@/lib/domain/precedent/listings'
import { findItems } from '@/lib/domain/register/lookup'
import { headline } from '@/lib/domain/rulings/content'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../desk-page'
import { PackForm } from './pack-form'

export const generateMetadata = titled('events.eventPack')

export default rulesetPage<'number'>('release', async ({ view, ruleset, params, query }) => {
  const pack = params.number === 'new' ? undefined : packIn(view, params.number)
  const model = pack ?? (query.from ? packIn(view, query.from) : undefined)
  const release = view.releases.at(-1)
  if (!release) {
    return (
      <Heading title={t('events.newEventPack')}>
        {rich('events.packRestsReleaseNone', { link: linkTo(deskPaths.releases(ruleset)) })}
      </Heading>
    )
  }
  const filled = countAuthorities(view).map(({ authority }) => authority)
  const applying = model ? findItems(view.register.authorities, model.authorities) : filled

  return (
    <Narrow>
      <Heading
        title={pack?.name ?? t('events.newEventPack')}
        above={<a href={deskPaths.events(ruleset)}>{t('events.eventPacks')}</a>}
      >
        {pack ? t('events.addressPosterStay') : t('events.publicSoonYou')}
      </Heading>
      <PackForm
        at={{ ruleset, number: pack?.number, seen: pack?.sequence }}
        name={pack?.name ?? ''}
        description={pack?.description ?? ''}
        release={pack?.release ?? release.id}
        releases={view.releases.toReversed().map(({ id, name }) => [id, name])}
        authorities={[...new Set([...applying, ...filled])].map((authority) => ({
          id: authority.id,
          name: authority.name,
          applies: applying.includes(authority),
        }))}
        houseRules={(model?.houseRules ?? []).map((rule) => {
          const overridden = view.rulings.get(rule.overrides ?? '')
          return { ...rule, key: rule.number, subject: overridden ? headline(overridden.content) : '' }
        })}
      />
    </Narrow>
  )
})
