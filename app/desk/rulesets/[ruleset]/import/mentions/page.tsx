import { deskPaths, paths } from '@/components/paths'
import { Prose } from '@/components/richtext/prose'
import { Select } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Cluster, Heading, Narrow } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { canAdopt } from '@/lib/domain/council/adoption'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { mentionOffers } from '@/lib/domain/precedent/cross-references'
import { headline } from '@/lib/domain/rulings/content'
import { oneLine, shorten } from '@/lib/domain/text'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../desk-page'
import { linkMentionsAction } from '../actions'

export const generateMetadata = titled('import.crossReferences')

const PAGE_SIZE = 20

export default rulesetPage('preview-import', async ({ view, rights, ruleset, query }) => {
  const offers = mentionOffers(view).filter(({ ruling }) => !query.ruling || ruling.id === query.ruling)
  const page = pageOf(offers, query.page, PAGE_SIZE)
  const asked = view.rulings.get(query.ruling ?? '')
  const mayAdopt = canAdopt(view, rights)
  return (
    <Narrow>
      <Heading title={t('import.crossReferences')}>{t('import.seeQAbove')}</Heading>
      <Form action={linkMentionsAction.bind(null, ruleset)}>
        {page.total === 0 && !asked && <p>{t('import.noRulingPoints')}</p>}
        {page.items.map(({ ruling: { id, content }, words, candidates }) => (
          <div key={id} className={layout.card}>
            <h2>
              <a href={paths.ruling(id)}>{id}</a>
            </h2>
            {content.question && (
              <p>
                <strong>{content.question}</strong>
              </p>
            )}
            <Prose text={content.answer} />
            <Select
              name={`meant-${id}`}
              label={t('import.means', { words })}
              hint={t('import.nearestComesFirst')}
              options={[
                ['', t('import.leave')],
                ...candidates.map(
                  (other) => [other.id, `${other.id}: ${shorten(oneLine(headline(other.content)), 110)}`] as const,
                ),
              ]}
            />
          </div>
        ))}
        {page.total > 0 && (
          <Cluster>
            {mayAdopt && (
              <Submit name="step" value="adopt">
                {t('import.linkPublishNow')}
              </Submit>
            )}
            {may(rights, 'draft') && <Submit look={mayAdopt ? 'button' : 'primary'}>{t('import.sendCouncil')}</Submit>}
          </Cluster>
        )}
      </Form>
      {asked && (
        <p>{rich('import.orAmendByHand', { id: asked.id, link: linkTo(deskPaths.ruling(ruleset, asked.id)) })}</p>
      )}
      <Pager page={page} href={(number) => `${deskPaths.mentions(ruleset)}?page=${number}`} />
    </Narrow>
  )
})
