import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import type { ReactNode } from 'react'
import { paths, pathsIn, withQuery } from '@/components/paths'
import { ErratumMeta } from '@/components/review/erratum-parts'
import { Question, RulingMeta } from '@/components/rulings/ruling-parts'
import layout from '@/components/ui/layout.module.css'
import { Marked } from '@/components/ui/marked'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { SearchForm } from '@/components/ui/search-form'
import { Tabs } from '@/components/ui/tabs'
import type { View } from '@/lib/domain/ledger/view'
import { countAuthorities } from '@/lib/domain/precedent/listings'
import { endOfSuccession } from '@/lib/domain/precedent/relations'
import { findItem, findItems } from '@/lib/domain/register/lookup'
import type { Wording } from '@/lib/domain/rulings/content'
import type { Jump } from '@/lib/domain/search/search'
import { counted, listed, shorten } from '@/lib/domain/text'
import { searchRulings } from '@/lib/server/published/search'
import { type PageProps, queryOf } from '@/lib/web/page'
import { loadView } from '../../../load'
import { RulesetFrame } from '../../../ruleset-frame'
import { Successor } from '../../../successor'

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  const { q } = await queryOf(props)
  return { title: q ? `Search: ${q}` : 'Search', robots: 'noindex' }
}

export default async function SearchPage(props: PageProps<'ruleset'>): Promise<ReactNode> {
  const view = await loadView(props)
  const query = await queryOf(props)
  const text = query.q?.trim() ?? ''
  const authority = findItem(view.register.authorities, query.authority ?? '')
  const includeRetired = Boolean(query.retired)
  const {
    jump,
    all: hits,
    errata,
    superseded,
  } = searchRulings(view, {
    text,
    authority,
    includeRetired,
    page: query.page,
    size: 20,
  })
  if (jump) redirect(pathOf(view, jump))

  const authorities = countAuthorities(view).map((entry) => entry.authority)
  const state = { q: text, authority: authority?.id, retired: includeRetired && 1 }
  const href = (change: Parameters<typeof withQuery>[1]): string =>
    withQuery(pathsIn(view).search(view.slug), { ...state, ...change })

  return (
    <RulesetFrame view={view} narrow today={withQuery(paths.search(view.slug), state)}>
      <div className={layout.stack}>
        <h1>Search</h1>
        <SearchForm
          action={pathsIn(view).search(view.slug)}
          label="Search the rulings"
          placeholder="A question, an id or a page"
          query={text}
        >
          {authority && <input type="hidden" name="authority" value={authority.id} />}
          {includeRetired && <input type="hidden" name="retired" value="1" />}
        </SearchForm>
        {text && authorities.length > 1 && (
          <Tabs
            label="Authority"
            tabs={[undefined, ...authorities].map((option) => ({
              label: option?.name ?? 'All',
              href: href({ authority: option?.id }),
              isCurrent: option === authority,
            }))}
          />
        )}
        {text ? (
          <p className={`${layout.spread} ${layout.muted}`}>
            <span>
              {counted(hits.total - errata.total, 'ruling')}
              {errata.total > 0 && ` and ${counted(errata.total, 'erratum', 'errata')}`} found
            </span>
            <a className={layout.tap} href={href({ retired: !includeRetired && 1 })}>
              {includeRetired ? 'Leave out retired rulings' : 'Include retired rulings'}
            </a>
          </p>
        ) : (
          <p className={layout.muted}>
            Type a question or a few words. An id such as {view.prefix}-1, or a book and its page, takes you straight
            there.
          </p>
        )}
        {superseded && hits.number === 1 && (
          <Notice>
            <p>
              The best match, <a href={pathsIn(view).ruling(superseded.id)}>{superseded.id}</a>, has been superseded.
              See <Successor view={view} end={endOfSuccession(view, superseded)} />
            </p>
          </Notice>
        )}
        {text && hits.total === 0 && !superseded && (
          <p>
            Nothing matches. Try fewer or other words,{' '}
            <a href={pathsIn(view).faq(view.slug)}>browse the FAQ by section</a>, or{' '}
            <a href={withQuery(paths.ask(view.slug), { q: text })}>ask the council</a>.
          </p>
        )}
        {hits.total > 0 && (
          <ol className={layout.rows}>
            {hits.items.map(({ subject, headline, snippet }) => (
              <li key={subject.id} className={layout.tight}>
                {'content' in subject ? (
                  <RulingMeta view={view} id={subject.id} content={subject.content} />
                ) : (
                  <ErratumMeta view={view} erratum={subject} />
                )}
                <Question as="h2">
                  <a href={pathsIn(view)['content' in subject ? 'ruling' : 'erratum'](subject.id)}>
                    {('content' in subject && !subject.content.question && subjectOf(view, subject.content)) || (
                      <Marked parts={headline} />
                    )}
                  </a>
                </Question>
                <p>
                  <Marked parts={snippet} />
                </p>
              </li>
            ))}
          </ol>
        )}
        <Pager page={hits} href={(page) => href({ page })} />
      </div>
    </RulesetFrame>
  )
}

function pathOf(view: View, jump: Jump): string {
  if (jump.kind === 'publication')
    return withQuery(pathsIn(view).publication(view.slug, jump.id), { pages: jump.pages.join(',') })
  return pathsIn(view)[jump.kind](jump.id)
}

/** A statement's words are in its snippet, and make sense only under what it is about. */
function subjectOf({ register }: View, { sections }: Wording): string {
  return shorten(listed(findItems(register.sections, sections).map(({ name }) => name)), 140)
}
