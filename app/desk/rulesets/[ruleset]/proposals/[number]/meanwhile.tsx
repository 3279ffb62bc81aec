import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { FieldDiffs } from '@/components/rulings/field-diffs'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import type { Meanwhile } from '@/lib/domain/council/compare'
import { describeUndoing, type Undoing } from '@/lib/domain/council/meanwhile'
import { isErratumId } from '@/lib/domain/rulings/erratum'
import { listed } from '@/lib/domain/text'

const UNDOINGS_SHOWN = 10

/** Says that the proposal would take back what the council decided after it was begun, and shows what that was. */
export function UndoingNotice({ undone }: { undone: Undoing[] }): ReactNode {
  if (undone.length === 0) return null
  const more = [...new Set(undone.slice(UNDOINGS_SHOWN).map(({ id }) => id))]
  return (
    <Notice tone="bad" title="This proposal undoes a later decision" id="undoing">
      {undone.slice(0, UNDOINGS_SHOWN).map((undoing) => (
        <div key={`${undoing.key} ${undoing.revision}`} className={layout.tight}>
          <p>{describeUndoing(undoing)}</p>
          <details>
            <summary>See what that decision changed</summary>
            <FieldDiffs fields={undoing.fields} />
          </details>
        </div>
      ))}
      {more.length > 0 && <p>It also undoes decisions on {listed(more)}.</p>}
    </Notice>
  )
}

/** Above a change's diff: what others published on its ruling after the version that the reader compares with. */
export function MeanwhileNotice({ meanwhile, since }: { meanwhile: Meanwhile; since: number }): ReactNode {
  const { id, revision, published, earlier } = meanwhile
  return (
    <Notice tone={earlier ? 'warn' : 'info'} title="Something else was published meanwhile">
      <p>
        <a href={isErratumId(id) ? paths.erratum(id) : paths.ruling(id)}>{id}</a> is now at revision {revision}
        {published.length > 0 && `, with a change to ${listed(published.map(({ label }) => `“${label}”`))}`}. The diff
        below is all that this proposal would do to it.{' '}
        {earlier ? `That is not what version ${since} would have done.` : `Version ${since} made the same edits.`}
      </p>
      {published.length > 0 && (
        <details>
          <summary>See what was published meanwhile</summary>
          <FieldDiffs fields={published} />
        </details>
      )}
      {earlier && earlier.length > 0 && (
        <details>
          <summary>See what version {since} would have done</summary>
          <FieldDiffs fields={earlier} />
        </details>
      )}
    </Notice>
  )
}
