import type { ReactNode } from 'react'
import { VoteBadge } from '@/components/rulings/badges'
import { Ago } from '@/components/ui/ago'
import { TextArea } from '@/components/ui/fields'
import { Form, Submit } from '@/components/ui/form'
import layout from '@/components/ui/layout.module.css'
import { describeDate } from '@/lib/domain/rulings/labels'
import type { Remark } from '@/lib/server/proposals/discussion'
import type { ProposalReport } from '@/lib/server/proposals/read-proposal'
import { commentAction, type ProposalRef } from './actions'

export function Discussion({
  at,
  report,
  mayComment,
}: {
  at: ProposalRef
  report: ProposalReport
  mayComment: boolean
}): ReactNode {
  return (
    <section className={layout.stack} aria-label="Discussion">
      <h2>Discussion</h2>
      {report.discussion.length === 0 ? (
        <p className={layout.muted}>Nobody has commented or voted yet.</p>
      ) : (
        <ol className={layout.rows}>
          {report.discussion.map((remark) => (
            <li key={`${remark.at} ${remark.name}`} className={layout.tight}>
              <Said remark={remark} latest={report.version} />
            </li>
          ))}
        </ol>
      )}
      {mayComment && (
        <Form action={commentAction.bind(null, at)} resets>
          <TextArea
            name="text"
            label="Add a comment"
            hint="Readers do not see comments. Suggesting wording here does not cost you your vote."
          />
          <Submit look="button">Comment</Submit>
        </Form>
      )}
    </section>
  )
}

function Said({ remark: { name, at, version, text, vote }, latest }: { remark: Remark; latest: number }): ReactNode {
  return (
    <>
      <p className={layout.row}>
        <strong>{name}</strong>
        {vote && <VoteBadge choice={vote.choice} />}
        <span className={layout.muted}>
          <Ago time={at} />
          {version > 0 && version < latest && ` · on version ${version}`}
          {vote && !vote.counts && ' · outdated, not counted'}
        </span>
      </p>
      {text && <p className={layout.lines}>{text}</p>}
      {vote?.meeting && (
        <details>
          <summary>At the meeting of {describeDate(vote.meeting.heldOn)}</summary>
          <p className={layout.lines}>{vote.meeting.minutes}</p>
        </details>
      )}
    </>
  )
}
