import { deskPaths, withQuery } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { rich } from '@/components/ui/rich'
import { SearchForm } from '@/components/ui/search-form'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { searchEvidence } from '@/lib/server/evidence/search-evidence'
import { readLibrary } from '@/lib/server/library/read-library'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../desk-page'
import { Hits } from '../evidence/hits'
import { describeHolding, nameOf } from './shelf'

export const generateMetadata = titled('library.library')

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'read-library')
  const ruleset = view.slug
  const here = deskPaths.library(ruleset)
  const page = pageOf(await readLibrary(actor, { ruleset }), query.page, 50)
  const hits =
    query.q?.trim() && (await searchEvidence(actor, { ruleset, query: query.q, library: true, page: query.page }))
  const keeps = may(rights, 'keep-evidence')

  return (
    <>
      <Heading
        title={t('library.library')}
        actions={
          <>
            {keeps && (
              <LinkButton look="primary" href={`${here}/new`}>
                {t('library.addAText')}
              </LinkButton>
            )}
            {page.total > 1 && <LinkButton href={`${here}/compare`}>{t('library.compareTwoPrintings')}</LinkButton>}
          </>
        }
      >
        {t('library.textBooksOther')}
      </Heading>
      <div className={layout.stack}>
        {page.total > 0 ? (
          <SearchForm action={here} label={t('library.searchHeldText')} query={query.q} />
        ) : (
          <p>
            {rich('library.holdsNoText', {
              keeps: (
                <>{keeps ? <a href={`${here}/new`}>{t('library.pastePageAdd')}</a> : t('library.archivistsAddIt')}</>
              ),
            })}
          </p>
        )}
        {hits ? (
          <Hits ruleset={ruleset} hits={hits} href={(number) => withQuery(here, { q: query.q, page: number })} />
        ) : (
          <>
            <ul className={layout.rows} hidden={page.total === 0}>
              {page.items.map((printing) => (
                <li key={printing.id}>
                  <a href={deskPaths.printing(ruleset, printing.id)}>
                    <strong>{nameOf(printing)}</strong>
                  </a>
                  <p className={layout.muted}>
                    {[
                      printing.publication.game && t('library.about', { game: printing.publication.game }),
                      describeHolding(printing),
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </p>
                </li>
              ))}
            </ul>
            <Pager page={page} href={(number) => withQuery(here, { page: number })} />
          </>
        )}
      </div>
    </>
  )
})
