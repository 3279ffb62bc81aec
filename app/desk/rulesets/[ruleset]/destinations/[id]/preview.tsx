import type { ReactNode } from 'react'
import { withQuery } from '@/components/paths'
import { Card, Disclosure, Muted, RowList } from '@/components/ui/layout'
import type { DestinationStatus } from '@/lib/domain/destinations/status'
import { t } from '@/lib/domain/messages/message'
import { withCount } from '@/lib/domain/text'
import type { Preview as Previewed } from '@/lib/server/destinations/preview-destination'
import styles from './text.module.css'

const MAX_LISTED = 200

interface Props {
  here: string
  /** The path of the file that is shown. */
  file: string | undefined
  destination: DestinationStatus
  preview: Previewed
}

export function Preview({ here, file, destination: { settings }, preview }: Props): ReactNode {
  const { isDue, message, files, texts, isCut } = preview
  return (
    <Card id="preview" title={t('desk.preview')} isLandmark>
      <Muted>{isDue ? t('destination.previewNext') : t('destination.previewLatest')}</Muted>
      {message && (
        <Disclosure summary={t('destination.commitMessage')} open={message.length < 1000}>
          <pre className={styles.text}>{message}</pre>
        </Disclosure>
      )}
      {settings.kind === 'git' && settings.format === 'site' && <p>{t('destination.previewSite')}</p>}
      {settings.kind === 'discord' && texts.length === 0 && <p>{t('destination.previewSilent')}</p>}
      {files.length > 1 && (
        <Disclosure summary={withCount(t('builder.files'), files.length)}>
          <RowList>
            {files.slice(0, MAX_LISTED).map((path) => (
              <li key={path} className={styles.path}>
                <a href={`${withQuery(here, { preview: 1, file: path })}#preview`}>{path}</a>
              </li>
            ))}
          </RowList>
          {files.length > MAX_LISTED && <Muted>{t('destination.andMore', { count: files.length - MAX_LISTED })}</Muted>}
        </Disclosure>
      )}
      {files.length > 0 && <strong className={styles.path}>{files.find((path) => path === file) ?? files[0]}</strong>}
      {texts.map((text) => (
        <pre key={text} className={styles.text}>
          {text}
        </pre>
      ))}
      {isCut && <Muted>{t('destination.previewCut')}</Muted>}
    </Card>
  )
}
