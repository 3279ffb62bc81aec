import type { ReactNode } from 'react'
import type { Query } from '@/components/paths'
import { deskPaths, withQuery } from '@/components/paths'
import { Notice } from '@/components/ui/notice'
import { OPEN_STATES } from '@/lib/server/proposals/proposal'
import type { ProposalReport } from '@/lib/server/voting/read-proposal'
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
            <a href={deskPaths.proposal(at.ruleset, Number(query.split))}>proposal {Number(query.split)}</a>.{' '}
            {report.state === 'voting'
              ? 'The rest is a new version, to be approved again.'
              : 'The rest stays with its authors, who can revise it and submit it again.'}
          </p>
        </Notice>
      )}
      {report.keptWords.length > 0 && (
        <Notice tone="warn" title="Words of yours that are not in this proposal">
          <p>Someone changed the paragraph or row that you were typing in, at the same time.</p>
          {report.keptWords.map(({ id, key, text }) => (
            <p key={id}>
              “{text.trim()}”{' '}
              {OPEN_STATES.includes(report.state) && (
                <a href={withQuery(deskPaths.editor(at.ruleset, at.proposal), { change: key })}>
                  Put them back in the editor
                </a>
              )}
            </p>
          ))}
        </Notice>
      )}
      {report.lacksWordsOfOthers && (
        <Notice tone="warn" title="Some of an author’s words are not in this proposal">
          <p>
            They lost their place when two people edited at once, and wait in the editor to be put back or discarded.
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
