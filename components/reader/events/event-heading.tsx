import type { ReactNode } from 'react'
import { lastChanged } from '@/lib/domain/events/pack-view'
import type { Pack } from '@/lib/domain/ledger/pack'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { liveItems } from '@/lib/domain/register/lookup'
import { paths } from '../../paths'
import { Heading, Lines } from '../../ui/layout'

/** Lists the authorities in order of precedence, as in "House rules, then Games Workshop". */
export function describePrecedence({ register }: View): string {
  return liveItems(register.authorities)
    .map(({ name }) => name)
    .join(t('reader.precedenceSeparator'))
}

export function EventHeading({ view, pack }: { view: View; pack: Pack }): ReactNode {
  const { slug, settings, past, copy } = view
  return (
    <Heading
      title={pack.name}
      above={
        <span>
          {t('reader.eventPack')} · {copy ? settings.title : <a href={paths.faq(slug)}>{settings.title}</a>}
        </span>
      }
    >
      <Lines>{pack.description}</Lines>
      <p>
        {t('reader.rulingsReleaseApply', { name: past?.release?.name, precedence: describePrecedence(view) })}{' '}
        {lastChanged(pack)}
      </p>
    </Heading>
  )
}
