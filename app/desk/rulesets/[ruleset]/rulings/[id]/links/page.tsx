import { deskPaths, withQuery } from '@/components/paths'
import { RulingHeading } from '@/components/rulings/ruling-heading'
import { RulingLink } from '@/components/rulings/ruling-link'
import { Answer, RulingMeta } from '@/components/rulings/ruling-parts'
import { Form, Submit } from '@/components/ui/form'
import { Cluster, Heading, Muted, RowList } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { linkTo, rich } from '@/components/ui/rich'
import { SearchForm } from '@/components/ui/search-form'
import { Tabs } from '@/components/ui/tabs'
import { canAdopt } from '@/lib/domain/council/adoption'
import { writingCostsVote } from '@/lib/domain/council/blockers'
import { rulingIn } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { authorise, may } from '@/lib/domain/permissions'
import { suggestLinks } from '@/lib/domain/precedent/suggest-links'
import { neighboursOf } from '@/lib/domain/precedent/web'
import { titleOf } from '@/lib/domain/rulings/content'
import { LINK_LABELS } from '@/lib/domain/rulings/labels'
import { readDraftedLinks } from '@/lib/server/drafting/link-rulings'
import { otherEditions } from '@/lib/server/published/editions'
import { publishedRulesets } from '@/lib/server/published/rulesets'
import { searchRulings } from '@/lib/server/published/search'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../../desk-page'
import { linkAction } from './actions'
import { Candidate } from './candidate'

export const generateMetadata = titled('ruling.precedentLinks')

const SHOWN = 10

export default rulesetPage<'id'>('read-proposals', async ({ actor, view, rights, params, query }) => {
  const mayDraft = may(rights, 'draft')
  const mayAdopt = canAdopt(view, rights)
  if (!mayAdopt) authorise(rights, 'draft')
  const ruling = rulingIn(view, params.id)
  const { id, content } = ruling
  const here = deskPaths.links(view.slug, id)
  const others = (await publishedRulesets()).filter(({ slug, isSample }) => slug !== view.slug && !isSample)
  const edition = others.find(({ slug }) => slug === query.edition)
  const target = edition ?? view
  const text = query.q?.trim()
  const matches = text
    ? searchRulings(target, { text, size: SHOWN }).hits.items.flatMap((hit) =>
        hit.ruling === ruling ? [] : { ruling: hit.ruling, shared: [] },
      )
    : suggestLinks(target, ruling, SHOWN, view)
  const linked = [
    ...neighboursOf(view, id, content).map((link) => ({ ...link, view })),
    ...(await otherEditions(view, id, content)).map((link) => ({ ...link, label: LINK_LABELS['other-edition'] })),
  ]

  const draft = await readDraftedLinks(actor, { ruleset: view.slug, ruling: id })
  const drafted = draft?.links ?? []
  const candidates = matches.filter((match) => !drafted.some((link) => link.ruling === match.ruling.id))

  return (
    <>
      <Heading
        title={t('ruling.linksOf', { id })}
        above={<a href={deskPaths.ruling(view.slug, id)}>{t('ruling.backRuling')}</a>}
      />
      {draft && (
        <Notice tone="good" role="status">
          <p>
            {rich(drafted.length > 0 ? 'ruling.linksYourDraft' : 'ruling.youHaveLinksDraft', {
              link: linkTo(deskPaths.editor(view.slug, draft.proposal)),
              drafted: draft.proposal,
              rulings: linkTo(deskPaths.rulings(view.slug)),
            })}
          </p>
          <ul>
            {drafted.map((link) => (
              <li key={link.type + link.ruling}>
                {LINK_LABELS[link.type]} {link.ruling}
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {query.adopted && (
        <Notice tone="good" role="status">
          {t('ruling.linksPublished')}
        </Notice>
      )}
      <div className={layout.halves}>
        <article className={layout.card}>
          <RulingHeading view={view} content={content} as="h2" fallback={titleOf(id, content)} />
          <RulingMeta view={view} id={id} content={content} />
          <Answer view={view} content={content} />
          {linked.length > 0 && (
            <>
              <RowList aria-label={t('ruling.publishedLinks')}>
                {linked.map((link) => (
                  <li key={link.label + link.ruling.id}>
                    <Muted>{link.label}</Muted>
                    <RulingLink view={link.view} ruling={link.ruling} />
                  </li>
                ))}
              </RowList>
              <Muted>{t('ruling.removeLinkAmend')}</Muted>
            </>
          )}
        </article>
        <section className={layout.stack}>
          {others.length > 0 && (
            <Tabs
              label={t('ruling.whereToLook')}
              tabs={[undefined, ...others].map((other) => ({
                label: other ? other.settings.title : t('ruling.thisRuleset'),
                href: withQuery(here, { edition: other?.slug }),
                isCurrent: other === edition,
              }))}
            />
          )}
          <SearchForm
            action={withQuery(here, { edition: edition?.slug })}
            label={t('ruling.findRulingLink')}
            placeholder={t('ruling.wordsId')}
            query={text}
          />
          <h2>{text ? t('ruling.found') : t('ruling.suggestions')}</h2>
          {candidates.length === 0 ? (
            <p>{text ? t('ruling.nothingMatchesTryOther') : t('ruling.noRulingMuch')}</p>
          ) : (
            <Form action={linkAction.bind(null, view.slug, id)}>
              <RowList aria-label={t('ruling.rulingsToLink')}>
                {candidates.map((candidate) => (
                  <Candidate
                    key={candidate.ruling.id}
                    view={target}
                    from={id}
                    isOtherEdition={Boolean(edition)}
                    {...candidate}
                  />
                ))}
              </RowList>
              {mayDraft && writingCostsVote(rights, view.settings.policy) && (
                <Notice tone="warn">{t('council.writingCostsVote')}</Notice>
              )}
              <Cluster>
                {mayDraft && (
                  <>
                    <Submit name="step" value="submit">
                      {t('ruling.sendCouncil')}
                    </Submit>
                    <Submit name="step" value="draft" look="button">
                      {t('ruling.keepDraftLink')}
                    </Submit>
                  </>
                )}
                {mayAdopt && (
                  <Submit name="step" value="adopt" look="button">
                    {t('ruling.adoptPublishNow')}
                  </Submit>
                )}
              </Cluster>
            </Form>
          )}
        </section>
      </div>
    </>
  )
})
