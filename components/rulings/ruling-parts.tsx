import { BadgeCheck, House, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { languageOfWording } from '@/lib/domain/ledger/translations'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { citationsOf } from '@/lib/domain/precedent/relations'
import { overruledBy } from '@/lib/domain/precedent/web'
import { findItem } from '@/lib/domain/register/lookup'
import type { Links } from '@/lib/domain/richtext/html'
import { isEmpty } from '@/lib/domain/richtext/nodes'
import type { Content } from '@/lib/domain/rulings/content'
import { isHouseRule } from '@/lib/domain/rulings/ids'
import { langOf } from '../reading'
import { Prose } from '../richtext/prose'
import { Badge } from '../ui/badge'
import layout from '../ui/layout.module.css'
import { asRead } from './as-read'
import { ReviewBadge, StatusBadge, VerdictBadge } from './badges'
import styles from './ruling.module.css'
import { linksIn } from './text-links'
import { OtherVersions, OutdatedNotice, TranslationBadge } from './translation-notes'

interface Props {
  view: View
  content: Content
}

interface MetaProps extends Props {
  id: string | null
  /** For a ruling's own page, which also marks an official source. */
  isAlone?: boolean
  /** For a ruling that may not answer the reader's question, where a Yes would be taken for the answer. */
  hidesVerdict?: boolean
}

/** Verdict, id and authority, in a line. It must follow the question, which is what the verdict answers. */
export function RulingMeta({ view, content, id, isAlone, hidesVerdict }: MetaProps): ReactNode {
  const live = view.rulings.get(id ?? '')
  const isUnderReview = live?.content === content && live.underReview.length > 0
  const rival = live?.content === content && overruledBy(view, live)
  return (
    <p className={styles.meta}>
      {isHouseRule(id ?? '') && (
        <Badge tone="warn" icon={House}>
          {t('ruling.houseRule')}
        </Badge>
      )}
      <StatusBadge status={content.status} />
      {isUnderReview && <ReviewBadge />}
      {rival && (
        <Badge tone="warn" icon={TriangleAlert}>
          {t('ruling.overruledBy', { id: rival.id })}
        </Badge>
      )}
      {!hidesVerdict && <VerdictBadge verdict={content.verdict} isRetired={content.status.state !== 'current'} />}
      {id && <span className={styles.id}>{id}</span>}
      <span>{findItem(view.register.authorities, content.authority)?.name}</span>
      <TranslationBadge view={view} of={content} />
      {isAlone && citationsOf(view, content).some(({ publication }) => publication?.official) && (
        <span className={styles.official}>
          <Icon shape={BadgeCheck} size={15} /> {t('ruling.citesOfficialSource')}
        </span>
      )}
    </p>
  )
}

export function Question({ as: Tag, children }: { as: 'h1' | 'h2' | 'h3' | 'p'; children: ReactNode }): ReactNode {
  return <Tag className={styles.question}>{children}</Tag>
}

/** Shows a ruling's answer and note. Without `links`, no term leads to its page. */
export function Answer({
  view,
  content,
  links = linksIn(view),
  isAlone,
}: Props & { links?: Links; isAlone?: boolean }): ReactNode {
  const { words, language } = asRead(view, content)
  return (
    <>
      <Prose text={words.answer} links={links} lang={langOf(language)} />
      <OutdatedNotice view={view} of={content} />
      <OtherVersions view={view} of={content} all={isAlone} />
      {!isEmpty(content.note) && (
        <div className={styles.note}>
          <p className={layout.label}>{t('ruling.archivistsNote')}</p>
          <Prose text={content.note} links={linksIn(view)} lang={langOf(languageOfWording(view, content))} />
        </div>
      )}
    </>
  )
}
