import { BookX, Copy, Flag as FlagIcon, Folders, Languages, type LucideIcon, Signpost } from 'lucide-react'
import type { ReactNode } from 'react'
import { deskPaths, withQuery } from '@/components/paths'
import { ErratumLink } from '@/components/review/erratum-parts'
import { OverlapReasons } from '@/components/review/overlap-reasons'
import { FieldDiffs } from '@/components/rulings/field-diffs'
import { RulingLink } from '@/components/rulings/ruling-link'
import { Ago } from '@/components/ui/ago'
import { Badge } from '@/components/ui/badge'
import { LinkButton } from '@/components/ui/button'
import { ActionButton } from '@/components/ui/form'
import { FactLine, RowItem } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { rich } from '@/components/ui/rich'
import { causeKey } from '@/lib/domain/ledger/review-cause'
import type { Ruling } from '@/lib/domain/ledger/ruling'
import type { View } from '@/lib/domain/ledger/view'
import { languageName } from '@/lib/domain/messages/languages'
import { t } from '@/lib/domain/messages/message'
import { may } from '@/lib/domain/permissions'
import { sectionLabel } from '@/lib/domain/register/sections'
import { flaggedSince } from '@/lib/domain/review/flags'
import type { Chore, QueueItem, QueueKind } from '@/lib/domain/review/queue'
import { needsTriage } from '@/lib/domain/review/queue'
import { changesToFollow } from '@/lib/domain/review/translation-progress'
import type { Queue } from '@/lib/server/overlaps/read-queue'
import { setAsideAction } from './actions'
import { FlagLine } from './flag-line'

const ICONS: Record<QueueKind, LucideIcon> = {
  flag: FlagIcon,
  overlap: Copy,
  citation: BookX,
  reference: Signpost,
  twin: Folders,
  translation: Languages,
}

/** One item of the queue: what it is, why it is there, and the way to put it right. */
export function QueueRow({ queue: { view, rights, pending }, item }: { queue: Queue; item: QueueItem }): ReactNode {
  const { slug } = view
  const mayReview = may(rights, 'review')
  const proposal = pending.get(item.key)
  return (
    <RowItem>
      <FactLine>
        <Badge icon={ICONS[item.kind]}>{t(`queueKind.${item.kind}`)}</Badge>
        {item.kind === 'flag' && (
          <span>{rich('review.flagged', { ago: <Ago time={flaggedSince(item.flags)} /> })}</span>
        )}
        {proposal && <a href={deskPaths.proposal(slug, proposal)}>{t('review.inProposal', { pending: proposal })}</a>}
      </FactLine>
      <ItemSubject view={view} item={item} />
      {item.kind === 'flag' &&
        item.flags.map((flag) => (
          <FlagLine key={causeKey(flag.cause)} view={view} flag={flag} offers={mayReview ? 'both' : 'nothing'} />
        ))}
      {item.kind === 'overlap' && mayReview && !proposal && (
        <div className={layout.choices}>
          <LinkButton look="quiet" href={withQuery(deskPaths.triage(slug), { item: item.key })}>
            {t('overlap.readSideBySide')}
          </LinkButton>
        </div>
      )}
      {!needsTriage(item) && mayReview && (
        <div className={layout.choices}>
          <LinkButton look="quiet" href={whereToFix(slug, item)}>
            {t(`queueFix.${item.kind}`)}
          </LinkButton>
          <ActionButton
            look="quiet"
            action={setAsideAction.bind(null, { ruleset: slug, key: item.key, sequence: view.sequence })}
          >
            {t('review.leaveAsItIs')}
          </ActionButton>
        </div>
      )}
    </RowItem>
  )
}

const MAX_NAMED = 3

/** The rulings or sections of an item, and what may be wrong with them. A flag's causes are not part of it. */
export function ItemSubject({ view, item }: { view: View; item: QueueItem }): ReactNode {
  const link = (ruling: Ruling): ReactNode => (
    <RulingLink key={ruling.id} view={view} ruling={ruling} href={deskPaths.ruling(view.slug, ruling.id)} />
  )
  if (item.kind === 'twin') {
    const name = sectionLabel(view.register, item.section.id)
    const other = sectionLabel(view.register, item.twin.id)
    return <p>{t('review.mayBeOneSection', { name, other })}</p>
  }
  if (item.kind === 'translation') {
    const { original, language, translation } = item
    return (
      <>
        {'content' in original ? link(original) : <ErratumLink view={view} erratum={original} />}
        <p>{t('translation.mustFollow', { language: languageName(language) })}</p>
        <FieldDiffs fields={changesToFollow(original, translation.original)} />
      </>
    )
  }
  if (item.kind === 'citation') {
    const ids = item.rulings.slice(0, MAX_NAMED).map(({ id }) => id)
    return (
      <p>
        {t('review.namesNoKnownPublication', {
          text: item.text,
          ids: ids.join(', '),
          more: item.rulings.length - ids.length,
        })}
      </p>
    )
  }
  return (
    <>
      {item.rulings.map(link)}
      {item.kind === 'overlap' && <OverlapReasons view={view} rulings={item.rulings} />}
      {item.kind === 'reference' && <p>{t('review.leadsNowhere', { words: item.words })}</p>}
    </>
  )
}

function whereToFix(slug: string, chore: Chore): string {
  if (chore.kind === 'translation') return deskPaths.translation(slug, chore.language, chore.original.id)
  if (chore.kind === 'reference') return withQuery(deskPaths.mentions(slug), { ruling: chore.rulings[0].id })
  if (chore.kind === 'twin')
    return `${deskPaths.registerItem(slug, 'sections', chore.section.id)}?into=${chore.twin.id}`
  return `${withQuery(deskPaths.register(slug, 'publications'), { spelling: chore.text })}#unresolved`
}
