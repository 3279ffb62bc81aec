import { deskPaths, withQuery } from '@/components/paths'
import { RulingLink } from '@/components/rulings/ruling-link'
import { Answer, Question, RulingMeta } from '@/components/rulings/ruling-parts'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { SearchForm } from '@/components/ui/search-form'
import { Tabs } from '@/components/ui/tabs'
import { canAdopt } from '@/lib/domain/council/adoption'
import { WRITING_COSTS_VOTE, writingCostsVote } from '@/lib/domain/council/blockers'
import { rulingIn } from '@/lib/domain/ledger/view'
import { authorise, may } from '@/lib/domain/permissions'
import { suggestLinks } from '@/lib/domain/precedent/suggest-links'
import { neighboursOf } from '@/lib/domain/precedent/web'
import { titleOf } from '@/lib/domain/rulings/content'
import { LINK_LABELS } from '@/lib/domain/rulings/labels'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { otherEditions } from '@/lib/server/published/editions'
import { publishedRulesets } from '@/lib/server/published/rulesets'
import { searchRulings } from '@/lib/server/published/search'
import { deskPage } from '../../../../../desk-page'
import { linkAction } from './actions'
import { Candidate } from './candidate'

export const metadata = { title: 'Precedent links' }

const SHOWN = 10

export default deskPage<'ruleset' | 'id'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'read-proposals')
  const [mayDraft, mayAdopt] = [may(rights, 'draft'), canAdopt(view, rights)]
  if (!mayAdopt) authorise(rights, 'draft')
  const ruling = rulingIn(view, params.id)
  const { id, content } = ruling
  const here = deskPaths.links(view.slug, id)
  const others = (await publishedRulesets()).filter(({ slug, isSample }) => slug !== view.slug && !isSample)
  const edition = others.find(({ slug }) => slug === query.edition)
  const target = edition ?? view
  const text = query.q?.trim()
  const candidates = text
    ? searchRulings(target, { text, size: SHOWN }).hits.items.flatMap((hit) =>
        hit.ruling === ruling ? [] : { ruling: hit.ruling, shared: [] },
      )
    : suggestLinks(target, ruling, SHOWN, view)
  const linked = [
    ...neighboursOf(view, id, content).map((own) => ({ ...own, view })),
    ...(await otherEditions(view, id, content)).map((own) => ({ ...own, label: LINK_LABELS['other-edition'] })),
  ]

  return (
    <>
      <Heading title={`Links of ${id}`} above={<a href={deskPaths.ruling(view.slug, id)}>Back to the ruling</a>} />
      {Number(query.drafted) > 0 && (
        <Notice tone="good" role="status">
          <p>
            The links are in your draft,{' '}
            <a href={deskPaths.editor(view.slug, Number(query.drafted))}>proposal {Number(query.drafted)}</a>. Submit
            it, or first <a href={deskPaths.rulings(view.slug)}>link more rulings</a>.
          </p>
        </Notice>
      )}
      {query.adopted && (
        <Notice tone="good" role="status">
          The links are published.
        </Notice>
      )}
      <div className={layout.halves}>
        <article className={layout.card}>
          <Question as="h2">{titleOf(id, content)}</Question>
          <RulingMeta view={view} id={id} content={content} />
          <Answer content={content} />
          {linked.length > 0 && (
            <>
              <ul className={layout.rows} aria-label="Published links">
                {linked.map((own) => (
                  <li key={own.label + own.ruling.id}>
                    <p className={layout.muted}>{own.label}</p>
                    <RulingLink view={own.view} ruling={own.ruling} />
                  </li>
                ))}
              </ul>
              <p className={layout.muted}>To remove a link, amend the ruling that makes it.</p>
            </>
          )}
        </article>
        <section className={layout.stack}>
          {others.length > 0 && (
            <Tabs
              label="Where to look"
              tabs={[undefined, ...others].map((other) => ({
                label: other ? other.settings.title : 'This ruleset',
                href: withQuery(here, { edition: other?.slug }),
                isCurrent: other === edition,
              }))}
            />
          )}
          <SearchForm
            action={withQuery(here, { edition: edition?.slug })}
            label="Find a ruling to link"
            placeholder="Words or an id"
            query={text}
          />
          <h2>{text ? 'Found' : 'Suggestions'}</h2>
          {candidates.length === 0 ? (
            <p>
              {text ? 'Nothing matches. Try other words.' : 'No ruling there is much like it. Search for one instead.'}
            </p>
          ) : (
            <Form action={linkAction.bind(null, view.slug, id)}>
              <ul className={layout.rows} aria-label="Rulings to link">
                {candidates.map((candidate) => (
                  <Candidate
                    key={candidate.ruling.id}
                    view={target}
                    from={id}
                    isOtherEdition={Boolean(edition)}
                    {...candidate}
                  />
                ))}
              </ul>
              {mayDraft && writingCostsVote(rights, view.settings.policy) && (
                <Notice tone="warn">{WRITING_COSTS_VOTE}</Notice>
              )}
              <div className={layout.row}>
                {mayDraft && (
                  <>
                    <Submit name="step" value="submit">
                      Send to the council
                    </Submit>
                    <Submit name="step" value="draft" look="button">
                      Keep in a draft, and link more
                    </Submit>
                  </>
                )}
                {mayAdopt && (
                  <Submit name="step" value="adopt" look="button">
                    Adopt and publish now
                  </Submit>
                )}
              </div>
            </Form>
          )}
        </section>
      </div>
    </>
  )
})
