import type { ReactNode } from 'react'
import { DiffLines } from '@/components/richtext/diff-lines'
import { ActionButton } from '@/components/ui/form'
import { Card, Cluster, Muted, TightStack } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import type { DestinationStatus } from '@/lib/domain/destinations/status'
import { t } from '@/lib/domain/messages/message'
import type { Rights } from '@/lib/domain/permissions'
import { may } from '@/lib/domain/permissions'
import { diffRichText } from '@/lib/domain/richtext/diff'
import type { RichText } from '@/lib/domain/richtext/nodes'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import { stampOfEdits } from '@/lib/server/destinations/control-destination'
import type { DestinationRef } from '@/lib/server/destinations/destination'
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
  const { edits, importable, leftOut, isOutdated, isRevert, isDiverged } = destination
  const shown = stampOfEdits(destination)
  const isImportable = importable > 0
  return (
    <Card id="edits" title={t('destination.stopped')} isLandmark>
      {isDiverged && <p>{t('destination.diverged')}</p>}
      {isRevert && <p>{t('destination.wasReverted')}</p>}
      {edits.length > 0 && <p>{t('destination.filesDiffer', { count: edits.length })}</p>}
      {edits.slice(0, MAX_LISTED).map(({ path, blob, isNew, lines, isCut }) => (
        <TightStack key={path}>
          <strong className={styles.path}>
            {t('destination.editedFile', { path, how: (!blob && 'deleted') || (isNew ? 'theirs' : 'edited') })}
          </strong>
          {lines.length > 0 && <DiffLines lines={diffRichText(sideOf(lines, '+'), sideOf(lines, '-'))} />}
          {blob && isCut && <Notice tone="warn">{t('destination.diffIsCut', { isShown: lines.length > 0 })}</Notice>}
        </TightStack>
      ))}
      {edits.length > MAX_LISTED && <Muted>{t('destination.andMore', { count: edits.length - MAX_LISTED })}</Muted>}
      {leftOut.length > 0 && (
        <Notice tone="warn" title={t('destination.notImported')}>
          <ul className={styles.path}>
            {leftOut.map((part) => (
              <li key={part}>{part}</li>
            ))}
          </ul>
        </Notice>
      )}
      {!isImportable && <p>{t('destination.overwriteExplained')}</p>}
      {isImportable && (
        <p>{isOutdated ? t('destination.countOutdated') : t('destination.importExplained', { count: importable })}</p>
      )}
      {edits.some(({ isNew }) => isNew) && <Muted>{t('destination.importOthersFile')}</Muted>}
      <Cluster>
        {isImportable && !isOutdated && may(rights, 'draft') && (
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

/** One side of a unified diff: all but the lines that start with the other side's sign. */
function sideOf(lines: string[], otherSign: '+' | '-'): RichText {
  const kept = lines.filter((line) => !line.startsWith(otherSign) && !line.startsWith('\\'))
  return paragraphs(kept.map((line) => line.replace(/^[ +-]/, '')))
}
