import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { writingCostsVote } from '@/lib/domain/council/blockers'
import { may } from '@/lib/domain/permissions'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { deskPage } from '../../../desk-page'
import { StartButton } from '../../../start-button'
import { itemOptions } from '../options'
import { Importer } from './importer'

export const metadata = { title: 'Import' }

export default deskPage<'ruleset'>(async ({ actor, params }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'preview-import')
  const { slug, register, adoptionOpen } = view
  return (
    <>
      <Heading title="Import">
        Bring in a FAQ whose entries start with “Q:”, “Ruling:” and “Source:”. Its headings become sections. You see a
        preview first, and importing the same text again changes nothing.
      </Heading>
      <Importer
        ruleset={slug}
        authorities={itemOptions(register.authorities)}
        publications={itemOptions(register.publications)}
        mayPropose={may(rights, 'draft')}
        costsVote={writingCostsVote(rights, view.settings.policy)}
        mayAdopt={adoptionOpen && may(rights, 'adopt')}
      />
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
