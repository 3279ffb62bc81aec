import { deskPaths, withQuery } from '@/components/paths'
import { Card, Heading, Muted, Narrow, RowItem, RowList, TapLink } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { linkTo, rich } from '@/components/ui/rich'
import { DESTINATION_KINDS } from '@/lib/domain/destinations/settings'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { listDestinations } from '@/lib/server/destinations/read-destinations'
import { siteOrigin, titled } from '@/lib/web/page'
import { rulesetPage } from '../../../desk-page'
import { DestinationList } from './status'

export const generateMetadata = titled('desk.destinations')

export default rulesetPage('deliver', async ({ actor, view, rights, ruleset }) => {
  const destinations = await listDestinations(actor, { ruleset })
  const origin = siteOrigin()
  const isLocal = ['127.0.0.1', 'localhost', '[::1]'].includes(new URL(origin).hostname)
  return (
    <>
      <Heading title={t('desk.destinations')}>
        {rich('destination.lead', { blog: linkTo(deskPaths.export(ruleset)) })}
      </Heading>
      <Narrow>
        {isLocal && destinations.length > 0 && (
          <Notice tone="warn">
            <p>{t('destination.localLinks', { origin })}</p>
          </Notice>
        )}
        {destinations.length > 0 && <DestinationList view={view} destinations={destinations} />}
        {may(rights, 'connect') ? (
          <Card title={t('destination.addOne')}>
            <RowList>
              {DESTINATION_KINDS.map((kind) => (
                <RowItem key={kind}>
                  <TapLink href={withQuery(deskPaths.destination(ruleset, 'new'), { kind })}>
                    {t(`destinationKind.${kind}`)}
                  </TapLink>
                  <Muted>{t(`destinationAbout.${kind}`)}</Muted>
                </RowItem>
              ))}
            </RowList>
          </Card>
        ) : (
          <Muted>{t('destination.adminAdds', { count: destinations.length })}</Muted>
        )}
      </Narrow>
    </>
  )
})
