import { deskPaths } from '@/components/paths'
import { Disclosure, Heading, Narrow } from '@/components/ui/layout'
import { linkTo, rich } from '@/components/ui/rich'
import { canAdopt } from '@/lib/domain/council/adoption'
import { writingCostsVote } from '@/lib/domain/council/blockers'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { mentionOffers } from '@/lib/domain/precedent/cross-references'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../desk-page'
import { StartButton } from '../../../start-button'
import { itemOptions, sectionOptions } from '../options'
import { Importer } from './importer'

export const generateMetadata = titled('import.pageTitle')

export default rulesetPage('preview-import', async ({ view, rights }) => {
  const { slug, register, adoptionOpen } = view
  const mentions = mentionOffers(view).length
  return (
    <>
      <Heading title={t('import.pageTitle')}>
        {t('import.bringFaqTable')}
        {may(rights, 'keep-evidence') && (
          <>
            {' '}
            {rich('import.notesMailGo', {
              evidence: linkTo(`${deskPaths.evidence(slug)}/new`),
              library: linkTo(`${deskPaths.library(slug)}/new`),
            })}
          </>
        )}
      </Heading>
      <Importer
        ruleset={slug}
        authorities={itemOptions(register.authorities)}
        sections={sectionOptions(register).map(([, label]) => label)}
        isPrivate={view.isPrivate}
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
        <Disclosure summary={t('import.canAdoptedWithout')}>
          <Narrow>
            <p>{t('import.notNowAdoption')}</p>
            <StartButton view={view} rights={rights} change={{ kind: 'reopen-adoption' }}>
              {t('import.proposeReopenAdoption')}
            </StartButton>
          </Narrow>
        </Disclosure>
      )}
    </>
  )
})
