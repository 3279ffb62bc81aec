import { deskPaths, withQuery } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { joinFacts } from '@/components/ui/facts'
import { Heading, Muted, RowList, Stack } from '@/components/ui/layout'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { SearchForm } from '@/components/ui/search-form'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { searchEvidence } from '@/lib/server/evidence/search-evidence'
import { readLibrary } from '@/lib/server/library/read-library'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../desk-page'
import { Hits } from '../evidence/hits'
import { describeHolding, nameOf } from './shelf'

export const generateMetadata = titled('library.library')

const PAGE_SIZE = 50

export default rulesetPage('read-library', async ({ actor, rights, ruleset, query }) => {
  const here = deskPaths.library(ruleset)
  const page = pageOf(await readLibrary(actor, { ruleset }), query.page, PAGE_SIZE)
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
      <Stack>
        {page.total > 0 ? (
          <SearchForm action={here} label={t('library.searchHeldText')} query={query.q} />
        ) : (
          <p>{rich('library.holdsNoText', { mayAdd: keeps, link: linkTo(`${here}/new`) })}</p>
        )}
        {hits ? (
          <Hits ruleset={ruleset} hits={hits} href={(number) => withQuery(here, { q: query.q, page: number })} />
        ) : (
          <>
            <RowList hidden={page.total === 0}>
              {page.items.map((printing) => (
                <li key={printing.id}>
                  <a href={deskPaths.printing(ruleset, printing.id)}>
                    <strong>{nameOf(printing)}</strong>
                  </a>
                  <Muted>
                    {joinFacts([
                      printing.publication.game && t('library.about', { game: printing.publication.game }),
                      describeHolding(printing),
                    ])}
                  </Muted>
                </li>
              ))}
            </RowList>
            <Pager page={page} path={here} />
          </>
        )}
      </Stack>
    </>
  )
})
