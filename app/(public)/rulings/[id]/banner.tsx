import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { Notice } from '@/components/ui/notice'
import type { Ruling, View } from '@/lib/domain/ledger/view'
import { endOfSuccession } from '@/lib/domain/precedent/relations'
import { Successor } from '../../successor'

/** The page's one banner. It says why this text does not apply, and leads to what does. */
export function Banner({ view, ruling, revision }: { view: View; ruling: Ruling; revision: number }): ReactNode {
  const { status } = ruling.content
  if (revision !== ruling.revision) {
    return (
      <Notice tone="warn" title="Old revision">
        <p>
          This is revision {revision} of {ruling.revision}.{' '}
          <a href={paths.ruling(ruling.id)}>See {ruling.id} as it stands now</a>
          {status.state === 'current' ? '.' : `: it is ${status.state}.`}
        </p>
      </Notice>
    )
  }
  if (status.state === 'current') return null
  if (status.state === 'obsolete') {
    return (
      <Notice tone="warn" title="Obsolete">
        <p>{status.reason}</p>
        <p>
          It no longer applies, and nothing replaces it. <a href={paths.faq(view.slug)}>See the current rulings</a>.
        </p>
      </Notice>
    )
  }

  const end = endOfSuccession(view, ruling)
  const hasLapsed = 'content' in end && end.content.status.state === 'obsolete'
  return (
    <Notice tone="warn" title="Superseded">
      <p>
        {status.by.kind === 'erratum' ? 'The erratum' : 'The ruling'} {status.by.id} {status.by.effect} this one
        {end.id === status.by.id ? '.' : ', and has since been superseded too.'}
      </p>
      <p>
        {hasLapsed ? 'The last in that line is now obsolete: ' : 'What applies now: '}
        <Successor end={end} />
      </p>
    </Notice>
  )
}
