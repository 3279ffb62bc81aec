import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { linkTo, rich } from '@/components/ui/rich'
import type { Meanwhile } from '@/lib/domain/council/compare'
import { describeUndoing, type Undoing } from '@/lib/domain/council/meanwhile'
import { inQuotes, t } from '@/lib/domain/messages/message'
import { type DiffLine, isChanged } from '@/lib/domain/richtext/diff'
import type { FieldDiff } from '@/lib/domain/rulings/diff'
import { isErratumId } from '@/lib/domain/rulings/ids'
import { listed, oneLine, shorten } from '@/lib/domain/text'

const UNDOINGS_SHOWN = 10
const EDITS_SHOWN = 4
/** How many characters of a paragraph are quoted, and how many of those may come before its first edit. */
const QUOTED = 160
const LEAD = 40

/** Says that the proposal would take back what the council decided after it was begun, and shows what that was. */
export function UndoingNotice({ undone }: { undone: Undoing[] }): ReactNode {
  if (undone.length === 0) return null
  const more = [...new Set(undone.slice(UNDOINGS_SHOWN).map(({ id }) => id))]
  return (
    <Notice tone="bad" title={t('proposal.proposalUndoesLater')} id="undoing">
      {undone.slice(0, UNDOINGS_SHOWN).map((undoing) => (
        <TightStack key={`${undoing.key} ${undoing.revision}`}>
          <p>{describeUndoing(undoing)}</p>
          <OthersEdits id={undoing.id} fields={undoing.fields} />
        </TightStack>
      ))}
      {more.length > 0 && <p>{t('proposal.alsoUndoesDecisions', { more: listed(more) })}</p>}
    </Notice>
  )
}

/** Above a change's diff: what others published on its ruling after the version that the reader compares with. */
export function MeanwhileNotice({ meanwhile, since }: { meanwhile: Meanwhile; since: number }): ReactNode {
  const { id, revision, published, isSameEdit } = meanwhile
  return (
    <Notice tone={isSameEdit ? 'info' : 'warn'} title={t('proposal.somethingElsePublishedMeanwhile')}>
      <p>{t('proposal.nowRevision', { id, revision })}</p>
      <OthersEdits id={id} fields={published} />
      <p>
        {t('proposal.diffBelowAll')}{' '}
        {isSameEdit
          ? t('proposal.versionMadeSame', { since })
          : rich('proposal.notWhatVersion', { link: linkTo(`?version=${since}`), since })}
      </p>
    </Notice>
  )
}

/** What another decision changed, in words. Only the proposal's own edits are struck and underlined on this page. */
function OthersEdits({ id, fields }: { id: string; fields: FieldDiff[] }): ReactNode {
  const edits = fields.flatMap(({ label, lines }) =>
    lines.filter(isChanged).map((line) => `${label}: ${describeEdit(line)}`),
  )
  return (
    <ul className={`${layout.bare} ${layout.tight}`}>
      {[...new Set(edits)].slice(0, EDITS_SHOWN).map((edit) => (
        <li key={edit}>{edit}</li>
      ))}
      <li>
        <a href={isErratumId(id) ? paths.erratum(id) : paths.history(id)}>
          {edits.length > EDITS_SHOWN
            ? t('proposal.seeAllEdits', { count: edits.length, id })
            : t('proposal.seeHistory', { id })}
        </a>
      </li>
    </ul>
  )
}

/** Quotes each side from a little before the first edit, since a long paragraph may differ only at its end. */
function describeEdit({ parts }: DiffLine): string {
  const firstEdit = parts.findIndex(({ change }) => change !== 'same')
  const lead = parts
    .slice(0, Math.max(0, firstEdit))
    .map(({ text }) => text)
    .join('')
  const start = lead.length > LEAD ? lead.indexOf(' ', lead.length - LEAD) + 1 : 0
  const quoteWithout = (hidden: 'added' | 'removed'): string => {
    const words = parts.flatMap(({ change, text }) => (change === hidden ? [] : text)).join('')
    return words && inQuotes(`${start > 0 ? '…' : ''}${shorten(oneLine(words.slice(start)), QUOTED)}`)
  }
  const before = quoteWithout('added')
  const after = quoteWithout('removed')
  if (before === after) return t('proposal.formattingChanged', { after })
  if (before && after) return t('proposal.became', { before, after })
  return before ? t('proposal.wasRemoved', { before }) : t('proposal.wasAdded', { after })
}
