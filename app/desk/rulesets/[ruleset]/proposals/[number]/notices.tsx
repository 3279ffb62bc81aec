import type { ReactNode } from 'react'
import type { Query } from '@/components/paths'
import { deskPaths, withQuery } from '@/components/paths'
import { Notice } from '@/components/ui/notice'
import type { ProposalReport } from '@/lib/server/proposals/read-proposal'
import type { ProposalRef } from './actions'

interface Props {
  at: ProposalRef
  report: ProposalReport
  shown: number | 'draft'
  query: Query
}

/** What has just been done, and how what is shown differs from what is before the council. */
export function Notices({ at, report, shown, query }: Props): ReactNode {
  const here = deskPaths.proposal(at.ruleset, at.proposal)
  const showsLatest = shown === report.version
  return (
    <>
      {query.submitted === 'same' && (
        <Notice role="status">
          The draft says what version {report.version} says, so that version and its votes stand.
        </Notice>
      )}
      {Number(query.split) > 0 && (
        <Notice role="status">
          <p>
            The change is now{' '}
            <a href={deskPaths.proposal(at.ruleset, Number(query.split))}>proposal {Number(query.split)}</a>. The rest
            is a new version, to be approved again.
          </p>
        </Notice>
      )}
      {report.hasUnsubmittedEdits && showsLatest && (
        <Notice>
          <p>
            The draft has{' '}
            <a href={withQuery(here, { version: 'draft', since: report.version })}>edits that are not submitted</a>.
            They are no part of version {report.version}, shown here.
          </p>
        </Notice>
      )}
      {!showsLatest && report.version > 0 && (
        <Notice tone="warn">
          <p>
            This is {shown === 'draft' ? 'the unsubmitted draft' : `version ${shown}`}.{' '}
            <a href={here}>Go to the latest version</a>.
          </p>
        </Notice>
      )}
    </>
  )
}
