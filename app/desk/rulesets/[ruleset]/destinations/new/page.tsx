import { deskPaths } from '@/components/paths'
import { Choice } from '@/components/ui/fields'
import { Submit } from '@/components/ui/form'
import { Heading, Narrow } from '@/components/ui/layout'
import { DESTINATION_KINDS } from '@/lib/domain/destinations/settings'
import { t } from '@/lib/domain/messages/message'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../desk-page'
import { DestinationFields } from '../fields'
import { NewDestinationForm } from './new-form'

export const generateMetadata = titled('destination.addOne')

export default rulesetPage('connect', async ({ view, ruleset, query }) => {
  const kind = DESTINATION_KINDS.find((known) => known === query.kind) ?? DESTINATION_KINDS[0]
  return (
    <Narrow>
      <Heading
        title={t(`destinationKind.${kind}`)}
        above={<a href={deskPaths.destinations(ruleset)}>{t('desk.destinations')}</a>}
      >
        {t(`destinationAbout.${kind}`)} {t('destination.startsAtOnce')}
      </Heading>
      <NewDestinationForm ruleset={ruleset} kind={kind}>
        <DestinationFields view={view} kind={kind} />
        <Choice name="isPaused" label={t('destination.startPaused')} />
        <Submit>{t('destination.save')}</Submit>
      </NewDestinationForm>
    </Narrow>
  )
})
