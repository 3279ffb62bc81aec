import type { ReactNode } from 'react'
import { t } from '@/lib/domain/messages/message'
import { paths } from '../paths'
import { Frame } from '../ui/frame'
import { Heading } from '../ui/layout'
import { linkTo, rich } from '../ui/rich'

export function NotFound(): ReactNode {
  return (
    <Frame narrow>
      <Heading title={t('reader.nothingAddress')}>
        {rich('reader.publishedRulingNever', { link: linkTo(paths.home()) })}
      </Heading>
    </Frame>
  )
}

export function NotDone({ reason }: { reason: string }): ReactNode {
  return (
    <Frame narrow>
      <Heading title={t('reader.thatDidNotWork')}>{reason}</Heading>
      <p>{rich('reader.goBackAndTry', { link: linkTo(paths.home()) })}</p>
    </Frame>
  )
}

export function FailedToLoad(): ReactNode {
  return (
    <main style={{ maxWidth: 'var(--measure)', margin: '4rem auto', padding: 'var(--gutter)' }}>
      <h1>{t('reader.pageFailedLoad')}</h1>
      <p>{t('reader.nothingSavedLost')}</p>
    </main>
  )
}
