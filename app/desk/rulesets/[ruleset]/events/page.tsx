import { deskPaths, paths, withQuery } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { packCode } from '@/lib/domain/ledger/pack'
import { say, t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { whyNot } from '@/lib/domain/permissions'
import { releaseIn } from '@/lib/domain/releases/release'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { siteOrigin, titled } from '@/lib/web/page'
import { deskPage } from '../../../desk-page'

export const generateMetadata = titled('events.eventPacks')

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
        title={t('events.eventPacks')}
        actions={
          !refusal &&
          releases.length > 0 && (
            <LinkButton look="primary" href={`${here}/new`}>
              {t('events.newEventPack')}
            </LinkButton>
          )
        }
      >
        {t('events.packFixesWhat')} {refusal && say(refusal)}
      </Heading>
      <div className={layout.measure}>
        {saved && (
          <Notice tone="good" role="status">
            {t('events.isPublished', { name: saved.name })}
          </Notice>
        )}
        {releases.length === 0 && <p>{rich('events.packRestsRelease', { link: linkTo(deskPaths.releases(slug)) })}</p>}
        <ul className={layout.rows}>
          {page.items.map((pack) => {
            const code = packCode(view, pack)
            const links = [
              [t('events.poster'), paths.event(code, 'poster')],
              ['PDF', withQuery(paths.export(slug), { format: 'pdf', event: pack.number })],
              ...(refusal
                ? []
                : [
                    [t('events.edit'), `${here}/${pack.number}`],
                    [t('events.startAnotherFrom'), `${here}/new?from=${pack.number}`],
                  ]),
            ]
            return (
              <li key={code} className={layout.tight}>
                <h2>{pack.name}</h2>
                <a href={paths.event(code)}>{siteOrigin() + paths.event(code)}</a>
                <p className={layout.muted}>
                  {t('events.release2', { name: releaseIn(view, pack.release).name })} ·{' '}
                  {t('count.houseRules', { count: pack.houseRules.length })}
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
