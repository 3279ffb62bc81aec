import { deskPaths, paths, withQuery } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { Heading, Muted, Narrow, RowItem, RowList, TapLink } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { packCode } from '@/lib/domain/ledger/pack'
import { say, t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { whyNot } from '@/lib/domain/permissions'
import { releaseIn } from '@/lib/domain/releases/release'
import { siteOrigin, titled } from '@/lib/web/page'
import { rulesetPage } from '../../../desk-page'

export const generateMetadata = titled('events.eventPacks')

const PAGE_SIZE = 20

export default rulesetPage('read-proposals', async ({ view, rights, query }) => {
  const { slug, packs, releases } = view
  const here = deskPaths.events(slug)
  const refusal = whyNot(rights, 'release')
  const page = pageOf([...packs.values()].reverse(), query.page, PAGE_SIZE)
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
      <Narrow>
        {saved && (
          <Notice tone="good" role="status">
            {t('events.isPublished', { name: saved.name })}
          </Notice>
        )}
        {releases.length === 0 && <p>{rich('events.packRestsRelease', { link: linkTo(deskPaths.releases(slug)) })}</p>}
        <RowList>
          {page.items.map((pack) => {
            const code = packCode(view, pack)
            const links = [
              [t('events.poster'), paths.event(code, 'poster')],
              [t('reader.pdf'), withQuery(paths.export(slug), { format: 'pdf', event: pack.number })],
              ...(refusal
                ? []
                : [
                    [t('events.edit'), `${here}/${pack.number}`],
                    [t('events.startAnotherFrom'), `${here}/new?from=${pack.number}`],
                  ]),
            ]
            return (
              <RowItem key={code}>
                <h2>{pack.name}</h2>
                <a href={paths.event(code)}>{siteOrigin() + paths.event(code)}</a>
                <Muted>
                  {t('events.packRelease', { name: releaseIn(view, pack.release).name })} ·{' '}
                  {t('count.houseRules', { count: pack.houseRules.length })}
                </Muted>
                <p className={layout.row}>
                  {links.map(([text, href]) => (
                    <TapLink key={text} href={href} aria-label={`${text}: ${pack.name}`}>
                      {text}
                    </TapLink>
                  ))}
                </p>
              </RowItem>
            )
          })}
        </RowList>
        <Pager page={page} path={here} />
      </Narrow>
    </>
  )
})
