import type { ReactNode } from 'react'
import { ItemView } from '@/components/evidence/item-view'
import { deskPaths, withQuery } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { actionToDownload, type Item, isPicture, isSentIn } from '@/lib/domain/evidence/item'
import { may, type Rights } from '@/lib/domain/permissions'
import { counted } from '@/lib/domain/text'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { readPins } from '@/lib/server/evidence/read-pins'
import { readThread } from '@/lib/server/evidence/read-thread'
import { deskPage } from '../../../../desk-page'
import { openCaseAction } from '../../cases/actions'
import { DraftButton } from '../../cases/draft-button'
import { ScrollToMark } from './scroll-to-mark'
import { SplitForm } from './split-form'

export const metadata = { title: 'Evidence' }

export default deskPage<'ruleset' | 'id'>(async ({ actor, params, query }) => {
  const { view, rights } = await openRuleset(actor, params.ruleset, 'read-evidence')
  const ruleset = view.slug
  const evidence = params.id
  const { heading, items, cases, pieces } = await readThread(actor, { ruleset, evidence })
  const passage = query.pin ? (await readPins(actor, { ruleset, excerpts: [query.pin] }))[query.pin]?.passage : null
  const [first] = items as [Item]
  const messages = items.filter(({ kind }) => kind === 'mail').length
  const keeps = may(rights, 'keep-evidence')

  return (
    <>
      <Heading
        title={heading}
        above={
          <>
            {first.printingId ? (
              <a href={deskPaths.printing(ruleset, first.printingId, first.id)}>Library</a>
            ) : (
              <a href={deskPaths.evidence(ruleset)}>Evidence</a>
            )}
            {messages > 0 && <span>{counted(messages, 'message')}</span>}
            {first.parentId && !first.printingId && (
              <a href={deskPaths.thread(ruleset, first.parentId)}>The file that it was split from</a>
            )}
            {cases.map(({ number }) => (
              <a key={number} href={deskPaths.case(ruleset, number)}>
                Case {number}
              </a>
            ))}
          </>
        }
      />
      {query.held && <Notice role="status">This was held already, so nothing was added.</Notice>}
      {pieces.length > 0 ? (
        <Notice title={`It is split into ${counted(pieces.length, 'note')}`}>
          {pieces.map((piece) => (
            <a key={piece.id} className={layout.tap} href={deskPaths.thread(ruleset, piece.id)}>
              {piece.heading}
            </a>
          ))}
        </Notice>
      ) : (
        keeps && (
          <div className={layout.row}>
            <DraftButton view={view} rights={rights} from={{ evidence }} />
            {!cases.some(({ isOpen }) => isOpen) && (
              <ActionButton action={openCaseAction.bind(null, ruleset, evidence)}>Open a case</ActionButton>
            )}
            <LinkButton href={withQuery(deskPaths.cases(ruleset), { add: evidence })}>Add to a case</LinkButton>
          </div>
        )
      )}
      {keeps && <SplitForm ruleset={ruleset} item={first} />}
      <div>
        {items.map((item) => (
          <ItemView key={item.id} ruleset={ruleset} item={item} passage={passage}>
            <Tools ruleset={ruleset} item={item} rights={rights} />
          </ItemView>
        ))}
      </div>
      {passage && <ScrollToMark />}
    </>
  )
})

function Tools({ ruleset, item, rights }: { ruleset: string; item: Item; rights: Rights }): ReactNode {
  const keeps = may(rights, 'keep-evidence')
  const isTheirs = isSentIn(item)
  const downloads = item.size > 0 && may(rights, actionToDownload(item))
  return (
    <p className={`${layout.row} ${layout.muted}`}>
      {keeps && (
        <a className={layout.tap} href={`${deskPaths.thread(ruleset, item.id)}/edit`}>
          {isTheirs ? 'Translate' : isPicture(item) ? 'Transcribe or translate' : 'Edit or translate'}
        </a>
      )}
      {downloads && (
        <a className={layout.tap} href={deskPaths.file(ruleset, item.id, 'original')}>
          {item.mediaType.startsWith('image/')
            ? 'Download the original, with any location data'
            : 'Download the original'}
        </a>
      )}
      {may(rights, 'redact') && isTheirs && (item.author || item.address) && (
        <a className={layout.tap} href={withQuery(`${deskPaths.evidence(ruleset)}/redact`, { from: item.id })}>
          Redact the sender
        </a>
      )}
    </p>
  )
}
