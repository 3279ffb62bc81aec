import { deskPaths } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { packIn } from '@/lib/domain/ledger/pack'
import { countAuthorities } from '@/lib/domain/precedent/listings'
import { findItems } from '@/lib/domain/register/lookup'
import { headline } from '@/lib/domain/rulings/content'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { deskPage } from '../../../../desk-page'
import { PackForm } from './pack-form'

export const metadata = { title: 'Event pack' }

export default deskPage<'ruleset' | 'number'>(async ({ actor, params, query }) => {
  const { view } = await openRuleset(actor, params.ruleset, 'release')
  const pack = params.number === 'new' ? undefined : packIn(view, params.number)
  const model = pack ?? (query.from ? packIn(view, query.from) : undefined)
  const release = view.releases.at(-1)
  if (!release) {
    return (
      <Heading title="New event pack">
        A pack rests on a release, and there is none yet. <a href={deskPaths.releases(view.slug)}>Name one first</a>.
      </Heading>
    )
  }
  const filled = countAuthorities(view).map(({ authority }) => authority)
  const applying = model ? findItems(view.register.authorities, model.authorities) : filled

  return (
    <div className={layout.measure}>
      <Heading title={pack?.name ?? 'New event pack'} above={<a href={deskPaths.events(view.slug)}>Event packs</a>}>
        {pack
          ? 'Its address and its poster stay right. Saved copies catch up when they are next online.'
          : 'It is public as soon as you save it.'}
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
