import { deskPaths } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { linkTo, rich } from '@/components/ui/rich'
import { packIn } from '@/lib/domain/ledger/pack'
import { t } from '@/lib/domain/messages/message'
import { countAuthorities } from '@/lib/domain/precedent/listings'
import { findItems } from '@/lib/domain/register/lookup'
import { headline } from '@/lib/domain/rulings/content'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { PackForm } from './pack-form'

export const generateMetadata = titled('events.eventPack')

export default deskPage<'ruleset' | 'number'>(async ({ actor, params, query }) => {
  const { view } = await openRuleset(actor, params.ruleset, 'release')
  const pack = params.number === 'new' ? undefined : packIn(view, params.number)
  const model = pack ?? (query.from ? packIn(view, query.from) : undefined)
  const release = view.releases.at(-1)
  if (!release) {
    return (
      <Heading title={t('events.newEventPack')}>
        {rich('events.packRestsReleaseNone', { link: linkTo(deskPaths.releases(view.slug)) })}
      </Heading>
    )
  }
  const filled = countAuthorities(view).map(({ authority }) => authority)
  const applying = model ? findItems(view.register.authorities, model.authorities) : filled

  return (
    <div className={layout.measure}>
      <Heading
        title={pack?.name ?? t('events.newEventPack')}
        above={<a href={deskPaths.events(view.slug)}>{t('events.eventPacks')}</a>}
      >
        {pack ? t('events.addressPosterStay') : t('events.publicSoonYou')}
      </Heading>
      <PackForm
        at={{ ruleset: view.slug, number: pack?.number, seen: pack?.sequence }}
        name={pack?.name ?? ''}
        description={pack?.description ?? ''}
        release={pack?.release ?? release.id}
        releases={view.releases.toReversed().map(({ id, name }) => [id, name])}
        authorities={[...new Set([...applying, ...filled])].map((own) => ({
          id: own.id,
          name: own.name,
          applies: applying.includes(own),
        }))}
        houseRules={(model?.houseRules ?? []).map((rule) => {
          const overridden = view.rulings.get(rule.overrides ?? '')
          return { ...rule, key: rule.number, subject: overridden ? headline(overridden.content) : '' }
        })}
      />
    </div>
  )
})
