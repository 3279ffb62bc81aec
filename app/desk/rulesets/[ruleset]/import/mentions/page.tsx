import { deskPaths, paths } from '@/components/paths'
import { Prose } from '@/components/richtext/prose'
import { Select } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Pager } from '@/components/ui/pager'
import { canAdopt } from '@/lib/domain/council/adoption'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { may } from '@/lib/domain/permissions'
import { mentionOffers } from '@/lib/domain/precedent/cross-references'
import { headline } from '@/lib/domain/rulings/content'
import { oneLine, shorten } from '@/lib/domain/text'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { linkMentionsAction } from '../actions'

export const generateMetadata = titled('import.crossReferences')

export default deskPage<'ruleset'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'preview-import')
  const page = pageOf(mentionOffers(view), query.page, 20)
  const mayAdopt = canAdopt(view, rights)
  return (
    <div className={layout.measure}>
      <Heading title={t('import.crossReferences')}>{t('import.seeQAbove')}</Heading>
      <Form action={linkMentionsAction.bind(null, view.slug)}>
        {page.total === 0 && <p>{t('import.noRulingPoints')}</p>}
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
          <div className={layout.row}>
            {mayAdopt && (
              <Submit name="step" value="adopt">
                {t('import.linkPublishNow')}
              </Submit>
            )}
            {may(rights, 'draft') && <Submit look={mayAdopt ? 'button' : 'primary'}>{t('import.sendCouncil')}</Submit>}
          </div>
        )}
      </Form>
      <Pager page={page} href={(number) => `${deskPaths.mentions(view.slug)}?page=${number}`} />
    </div>
  )
})
