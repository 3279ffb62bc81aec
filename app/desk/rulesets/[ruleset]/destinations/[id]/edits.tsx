import type { ReactNode } from 'react'
import { ActionButton } from '@/components/ui/form'
import { Card, Cluster, Muted, TightStack } from '@/components/ui/layout'
import type { DestinationStatus } from '@/lib/domain/destinations/status'
import { canImport } from '@/lib/domain/destinations/status'
import { t } from '@/lib/domain/messages/message'
import type { Rights } from '@/lib/domain/permissions'
import { may } from '@/lib/domain/permissions'
import type { DestinationRef } from '@/lib/server/destinations/destination'
import { stampOf } from '@/lib/server/shown'
import { importEditsAction, overwriteEditsAction } from '../actions'
import styles from './text.module.css'

const MAX_LISTED = 10

/** What stopped a repository, and the ways to go on. */
export function Edits({
  target,
  destination,
  rights,
}: {
  target: DestinationRef
  destination: DestinationStatus
  rights: Rights
}): ReactNode {
  const { edits, settings, isDiverged } = destination
  const shown = stampOf(edits)
  const isImportable = settings.kind === 'git' && canImport(settings, edits)
  return (
    <Card id="edits" title={t('destination.stopped')} isLandmark>
      {isDiverged && <p>{t('destination.diverged')}</p>}
      {edits.length > 0 && <p>{t('destination.filesDiffer', { count: edits.length })}</p>}
      {edits.slice(0, MAX_LISTED).map(({ path, blob, isNew, lines }) => (
        <TightStack key={path}>
          <strong className={styles.path}>
            {t('destination.editedFile', { path, how: (!blob && 'deleted') || (isNew ? 'theirs' : 'edited') })}
          </strong>
          {lines.length > 0 && (
            <pre className={styles.text}>
              {lines.map((line, index) => (
                <DiffLine key={String(index)} line={line} />
              ))}
            </pre>
          )}
        </TightStack>
      ))}
      {edits.length > MAX_LISTED && <Muted>{t('destination.andMore', { count: edits.length - MAX_LISTED })}</Muted>}
      <Muted>{isImportable ? t('destination.importExplained') : t('destination.overwriteExplained')}</Muted>
      <Cluster>
        {isImportable && may(rights, 'draft') && (
          <ActionButton action={importEditsAction.bind(null, target, shown)} look="primary">
            {t('destination.importAsProposal')}
          </ActionButton>
        )}
        {may(rights, 'connect') && (
          <ActionButton
            action={overwriteEditsAction.bind(null, target, shown)}
            look="danger"
            confirm={t('destination.confirmOverwrite')}
          >
            {t('destination.overwrite')}
          </ActionButton>
        )}
      </Cluster>
    </Card>
  )
}

function DiffLine({ line }: { line: string }): ReactNode {
  if (line.startsWith('+')) return <ins>{`${line}\n`}</ins>
  return line.startsWith('-') ? <del>{`${line}\n`}</del> : `${line}\n`
}
