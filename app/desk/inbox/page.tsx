import { Dot } from 'lucide-react'
import { Ago } from '@/components/ui/ago'
import { Badge } from '@/components/ui/badge'
import { ActionButton } from '@/components/ui/form'
import { FactLine, Heading, Narrow, RowItem, RowList } from '@/components/ui/layout'
import { Pager } from '@/components/ui/pager'
import { linkTo, rich } from '@/components/ui/rich'
import { t } from '@/lib/domain/messages/message'
import { countUnread, readInbox } from '@/lib/server/inbox/inbox'
import { titled } from '@/lib/web/page'
import { deskPage } from '../desk-page'
import { markReadAction } from './actions'
import { UnreadLink } from './unread-link'

export const generateMetadata = titled('inbox.inbox')

export default deskPage(async ({ actor, query }) => {
  const page = await readInbox(actor, query.page)
  const latest = page.number === 1 && (await countUnread(actor)) > 0 && page.items[0]?.id
  return (
    <Narrow>
      <Heading
        title={t('inbox.inbox')}
        actions={
          latest && <ActionButton action={markReadAction.bind(null, 0, latest)}>{t('inbox.markAllRead')}</ActionButton>
        }
      />
      {page.total === 0 ? (
        <p>{rich('inbox.nothingYetYou', { link: linkTo('/desk') })}</p>
      ) : (
        <RowList>
          {page.items.map(({ id, text, subject, path, ruleset, at, isRead }) => (
            <RowItem key={id}>
              {isRead ? (
                <a href={path}>{text}</a>
              ) : (
                <UnreadLink id={id} href={path}>
                  {text}
                </UnreadLink>
              )}
              {subject && <p>{subject}</p>}
              <FactLine>
                {!isRead && (
                  <Badge tone="info" icon={Dot}>
                    {t('inbox.unread')}
                  </Badge>
                )}
                <span>
                  {ruleset} · <Ago time={at} />
                </span>
              </FactLine>
            </RowItem>
          ))}
        </RowList>
      )}
      <Pager page={page} path="/desk/inbox" />
    </Narrow>
  )
})
