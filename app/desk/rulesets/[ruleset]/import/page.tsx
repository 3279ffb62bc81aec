import { deskPaths } from '@/components/paths'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { canAdopt } from '@/lib/domain/council/adoption'
import { writingCostsVote } from '@/lib/domain/council/blockers'
import { may } from '@/lib/domain/permissions'
import { mentionOffers } from '@/lib/domain/precedent/cross-references'
import { counted } from '@/lib/domain/text'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { deskPage } from '../../../desk-page'
import { StartButton } from '../../../start-button'
import { itemOptions, sectionOptions } from '../options'
import { Importer } from './importer'

export const metadata = { title: 'Import' }

export default deskPage<'ruleset'>(async ({ actor, params }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'preview-import')
  const { slug, register, adoptionOpen } = view
  const mentions = mentionOffers(view).length
  return (
    <>
      <Heading title="Import">
        Bring in a FAQ, a table of rulings, a list of errata or a list builder’s catalogues, as you keep them. You see a
        preview first. Import a changed file again, and only what changed is taken.
        {may(rights, 'keep-evidence') && (
          <>
            {' '}
            Notes and mail go under <a href={`${deskPaths.evidence(slug)}/new`}>Add evidence</a>, and the text of books
            into <a href={`${deskPaths.library(slug)}/new`}>the library</a>.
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
          {counted(mentions, 'ruling points', 'rulings point')} to another with words such as “the Q&A above”.{' '}
          <a href={deskPaths.mentions(slug)}>Link cross-references</a>
        </p>
      )}
      {!adoptionOpen && (
        <details>
          <summary>Can it be adopted without a vote?</summary>
          <div className={layout.measure}>
            <p>
              Not now: adoption ended with the council’s first decision. The council can vote to reopen it, until its
              next decision.
            </p>
            <StartButton view={view} rights={rights} change={{ kind: 'reopen-adoption' }}>
              Propose to reopen adoption
            </StartButton>
          </div>
        </details>
      )}
    </>
  )
})
