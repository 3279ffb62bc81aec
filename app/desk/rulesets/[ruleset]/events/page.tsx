import { deskPaths, paths, withQuery } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { packCode } from '@/lib/domain/ledger/pack'
import { pageOf } from '@/lib/domain/paging'
import { whyNot } from '@/lib/domain/permissions'
import { releaseIn } from '@/lib/domain/releases/release'
import { counted } from '@/lib/domain/text'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { siteOrigin } from '@/lib/web/page'
import { deskPage } from '../../../desk-page'

export const metadata = { title: 'Event packs' }

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'read-proposals')
  const { slug, packs, releases } = view
  const here = deskPaths.events(slug)
  const refusal = whyNot(rights, 'release')
  const page = pageOf([...packs.values()].reverse(), query.page, 20)
  const saved = packs.get(Number(query.saved))
  return (
    <>
      <Heading
        title="Event packs"
        actions={
          !refusal &&
          releases.length > 0 && (
            <LinkButton look="primary" href={`${here}/new`}>
              New event pack
            </LinkButton>
          )
        }
      >
        A pack fixes what applies at a tournament: a release, the authorities in their order, and any house rules.{' '}
        {refusal}
      </Heading>
      <div className={layout.measure}>
        {saved && (
          <Notice tone="good" role="status">
            “{saved.name}” is published.
          </Notice>
        )}
        {releases.length === 0 && (
          <p>
            A pack rests on a release, so <a href={deskPaths.releases(slug)}>name a release</a> first.
          </p>
        )}
        <ul className={layout.rows}>
          {page.items.map((pack) => {
            const code = packCode(view, pack)
            const links = [
              ['Poster', paths.event(code, 'poster')],
              ['PDF', withQuery(paths.export(slug), { format: 'pdf', event: pack.number })],
              ...(refusal
                ? []
                : [
                    ['Edit', `${here}/${pack.number}`],
                    ['Start another from it', `${here}/new?from=${pack.number}`],
                  ]),
            ]
            return (
              <li key={code} className={layout.tight}>
                <h2>{pack.name}</h2>
                <a href={paths.event(code)}>{siteOrigin() + paths.event(code)}</a>
                <p className={layout.muted}>
                  Release “{releaseIn(view, pack.release).name}” · {counted(pack.houseRules.length, 'house rule')}
                </p>
                <p className={layout.row}>
                  {links.map(([text, href]) => (
                    <a key={text} className={layout.tap} href={href} aria-label={`${text}: ${pack.name}`}>
                      {text}
                    </a>
                  ))}
                </p>
              </li>
            )
          })}
        </ul>
        <Pager page={page} href={(number) => withQuery(here, { page: number })} />
      </div>
    </>
  )
})
