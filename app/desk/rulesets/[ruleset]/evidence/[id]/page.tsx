import type { ReactNode } from 'react'
import { ItemView } from '@/components/evidence/item-view'
import { deskPaths, withQuery } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/form'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { actionToDownload, type Item, isPicture, isSentIn } from '@/lib/domain/evidence/item'
import { t } from '@/lib/domain/messages/message'
import { may, type Rights } from '@/lib/domain/permissions'
import { openRuleset } from '@/lib/server/desk/open-ruleset'
import { readPins } from '@/lib/server/evidence/read-pins'
import { readThread } from '@/lib/server/evidence/read-thread'
import { titled } from '@/lib/web/page'
import { deskPage } from '../../../../desk-page'
import { openCaseAction } from '../../cases/actions'
import { DraftButton } from '../../cases/draft-button'
import { ScrollToMark } from './scroll-to-mark'
import { SplitForm } from './split-form'

export const generateMetadata = titled('evidence.evidence')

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
              <a href={deskPaths.printing(ruleset, first.printingId, first.id)}>{t('evidence.library')}</a>
            ) : (
              <a href={deskPaths.evidence(ruleset)}>{t('evidence.evidence')}</a>
            )}
            {messages > 0 && <span>{t('count.messages', { count: messages })}</span>}
            {first.parentId && !first.printingId && (
              <a href={deskPaths.thread(ruleset, first.parentId)}>{t('evidence.fileSplitFrom')}</a>
            )}
            {cases.map(({ number }) => (
              <a key={number} href={deskPaths.case(ruleset, number)}>
                {t('evidence.case2', { number })}
              </a>
            ))}
          </>
        }
      />
      {query.held && <Notice role="status">{t('evidence.heldAlreadySo')}</Notice>}
      {pieces.length > 0 ? (
        <Notice title={t('evidence.splitIntoNotes', { count: pieces.length })}>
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
              <ActionButton action={openCaseAction.bind(null, ruleset, evidence)}>
                {t('evidence.openACase')}
              </ActionButton>
            )}
            <LinkButton href={withQuery(deskPaths.cases(ruleset), { add: evidence })}>
              {t('evidence.addCase')}
            </LinkButton>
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
          {isTheirs
            ? t('evidence.translate')
            : isPicture(item)
              ? t('evidence.transcribeOrTranslate')
              : t('evidence.editOrTranslate')}
        </a>
      )}
      {downloads && (
        <a className={layout.tap} href={deskPaths.file(ruleset, item.id, 'original')}>
          {item.mediaType.startsWith('image/') ? t('evidence.downloadOriginalAny') : t('evidence.downloadTheOriginal')}
        </a>
      )}
      {may(rights, 'redact') && isTheirs && (item.author || item.address) && (
        <a className={layout.tap} href={withQuery(`${deskPaths.evidence(ruleset)}/redact`, { from: item.id })}>
          {t('evidence.redactTheSender')}
        </a>
      )}
    </p>
  )
}
