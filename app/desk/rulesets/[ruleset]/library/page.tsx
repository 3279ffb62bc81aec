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
import { numberingsOf } from '@/lib/domain/precedent/rule-traces'
import { isNumbered } from '@/lib/domain/register/edit'
import { liveItems } from '@/lib/domain/register/lookup'
import { listed } from '@/lib/domain/text'
import { searchEvidence } from '@/lib/server/evidence/search-evidence'
import { readLibrary } from '@/lib/server/library/read-library'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../desk-page'
import { Hits } from '../evidence/hits'
import { describeHolding, nameOf } from './shelf'

export const generateMetadata = titled('library.library')

const PAGE_SIZE = 50

export default rulesetPage('read-library', async ({ actor, view, rights, ruleset, query }) => {
  const here = deskPaths.library(ruleset)
  const page = pageOf(await readLibrary(actor, { ruleset }), query.page, PAGE_SIZE)
  const hits =
    query.q?.trim() && (await searchEvidence(actor, { ruleset, query: query.q, library: true, page: query.page }))
  const rulebooks = liveItems(view.register.publications).filter(isNumbered)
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
        <RowList aria-label={t('library.numberedRules')}>
          {rulebooks.map((book) => (
            <li key={book.id}>
              <a href={deskPaths.rules(ruleset, book.id)}>
                <strong>{book.name}</strong>
              </a>
              <Muted>
                {joinFacts([t('library.numberedRules'), listed(numberingsOf(view, book).map(({ name }) => name))])}
              </Muted>
            </li>
          ))}
        </RowList>
        {page.total > 0 ? (
          <SearchForm action={here} label={t('library.searchHeldText')} query={query.q} />
        ) : (
          rulebooks.length === 0 && <p>{rich('library.holdsNoText', { mayAdd: keeps, link: linkTo(`${here}/new`) })}</p>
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
