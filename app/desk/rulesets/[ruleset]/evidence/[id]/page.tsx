import type { ReactNode } from 'react'
import { ItemView } from '@/components/evidence/item-view'
import { deskPaths, withQuery } from '@/components/paths'
import { LinkButton } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/form'
import { Cluster, FactLine, Heading, TapLink } from '@/components/ui/layout'
import { Notice } from '@/components/ui/notice'
import { Pager } from '@/components/ui/pager'
import { actionToDownload, type Item, isPicture, isSentIn, threadPage } from '@/lib/domain/evidence/item'
import { t } from '@/lib/domain/messages/message'
import { may, type Rights } from '@/lib/domain/permissions'
import { readPins } from '@/lib/server/evidence/read-pins'
import { readThread } from '@/lib/server/evidence/read-thread'
import { titled } from '@/lib/web/page'
import { rulesetPage } from '../../../../desk-page'
import { openCaseAction } from '../../cases/actions'
import { DraftButton } from '../../cases/draft-button'
import { ScrollToMark } from './scroll-to-mark'
import { SplitForm } from './split-form'

export const generateMetadata = titled('evidence.evidence')

export default rulesetPage<'id'>('read-evidence', async ({ actor, view, rights, ruleset, params, query }) => {
  const evidence = params.id
  const { heading, items, cases, pieces } = await readThread(actor, { ruleset, evidence })
  const passage = query.pin ? (await readPins(actor, { ruleset, excerpts: [query.pin] }))[query.pin]?.passage : null
  const [first] = items as [Item]
  const page = threadPage(items, query.page, passage?.evidence ?? evidence)
  const pager = <Pager page={page} path={deskPaths.thread(ruleset, evidence)} query={{ pin: query.pin }} />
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
                {t('evidence.caseLink', { number })}
              </a>
            ))}
          </>
        }
      />
      {query.held && <Notice role="status">{t('evidence.heldAlreadySo')}</Notice>}
      {pieces.length > 0 ? (
        <Notice title={t('evidence.splitIntoNotes', { count: pieces.length })}>
          {pieces.map((piece) => (
            <TapLink key={piece.id} href={deskPaths.thread(ruleset, piece.id)}>
              {piece.heading}
            </TapLink>
          ))}
        </Notice>
      ) : (
        keeps && (
          <Cluster>
            <DraftButton view={view} rights={rights} from={{ evidence }} />
            {!cases.some(({ isOpen }) => isOpen) && (
              <ActionButton action={openCaseAction.bind(null, ruleset, evidence)}>
                {t('evidence.openACase')}
              </ActionButton>
            )}
            <LinkButton href={withQuery(deskPaths.cases(ruleset), { add: evidence })}>
              {t('evidence.addCase')}
            </LinkButton>
          </Cluster>
        )
      )}
      {keeps && <SplitForm ruleset={ruleset} item={first} />}
      {pager}
      <div>
        {page.items.map((item) => (
          <ItemView key={item.id} ruleset={ruleset} item={item} passage={passage}>
            <Tools ruleset={ruleset} item={item} rights={rights} />
          </ItemView>
        ))}
      </div>
      {pager}
      {passage && <ScrollToMark />}
    </>
  )
})

function Tools({ ruleset, item, rights }: { ruleset: string; item: Item; rights: Rights }): ReactNode {
  const keeps = may(rights, 'keep-evidence')
  const isTheirs = isSentIn(item)
  const downloads = item.size > 0 && may(rights, actionToDownload(item))
  return (
    <FactLine>
      {keeps && (
        <TapLink href={`${deskPaths.thread(ruleset, item.id)}/edit`}>
          {isTheirs ? t('evidence.translate') : t('evidence.editOrTranslate', { isPicture: isPicture(item) })}
        </TapLink>
      )}
      {downloads && (
        <TapLink href={deskPaths.file(ruleset, item.id, 'original')}>
          {item.mediaType.startsWith('image/') ? t('evidence.downloadOriginalAny') : t('evidence.downloadTheOriginal')}
        </TapLink>
      )}
      {may(rights, 'redact') && isTheirs && (item.author || item.address) && (
        <TapLink href={withQuery(`${deskPaths.evidence(ruleset)}/redact`, { from: item.id })}>
          {t('evidence.redactTheSender')}
        </TapLink>
      )}
    </FactLine>
  )
}
