import { deskPaths } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { linkTo, rich } from '@/components/ui/rich'
import { canAdopt } from '@/lib/domain/council/adoption'
import { writingCostsVote } from '@/lib/domain/council/blockers'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { mentionOffers } from '@/lib/domain/precedent/cross-references'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../desk-page'
import { StartButton } from '../../../start-button'
import { itemOptions, sectionOptions } from '../options'
import { Importer } from './importer'

export const generateMetadata = titled('import.import2')

export default deskPage<'ruleset'>(async ({ actor, params }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'preview-import')
  const { slug, register, adoptionOpen } = view
  const mentions = mentionOffers(view).length
  return (
    <>
      <Heading title={t('import.import2')}>
        {t('import.bringFaqTable')}
        {may(rights, 'keep-evidence') && (
          <>
            {' '}
            {rich('import.notesMailGo', {
              link: linkTo(`${deskPaths.evidence(slug)}/new`),
              link2: linkTo(`${deskPaths.library(slug)}/new`),
            })}
          </>
        )}
      </Heading>
      <Importer
        ruleset={slug}
        authorities={itemOptions(register.authorities)}
        sections={sectionOptions(register).map(([, label]) => label)}
        mayPropose={may(rights, 'draft')}
        costsVote={writingCostsVote(rights, view.settings.policy)}
        mayAdopt={canAdopt(view, rights)}
      />
      {mentions > 0 && (
        <p>
          {t('import.rulingsPointAnother', { count: mentions })}{' '}
          <a href={deskPaths.mentions(slug)}>{t('import.linkCrossReferences')}</a>
        </p>
      )}
      {!adoptionOpen && (
        <details>
          <summary>{t('import.canAdoptedWithout')}</summary>
          <div className={layout.measure}>
            <p>{t('import.notNowAdoption')}</p>
            <StartButton view={view} rights={rights} change={{ kind: 'reopen-adoption' }}>
              {t('import.proposeReopenAdoption')}
            </StartButton>
          </div>
        </details>
      )}
    </>
  )
})
