import type { ReactNode } from 'react'
import { describeDate } from '@/lib/domain/dates/describe-date'
import type { Ruling } from '@/lib/domain/ledger/ruling'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { supersededBy } from '@/lib/domain/precedent/relations'
import type { Term } from '@/lib/domain/register/items'
import { titleOf } from '@/lib/domain/rulings/content'
import { isHouseRule } from '@/lib/domain/rulings/ids'
import { pathsIn } from '../paths'
import { FiledUnder } from '../rulings/filed-under'
import { FoldedSame } from '../rulings/folded-same'
import { RulingHeading } from '../rulings/ruling-heading'
import { Answer, RulingMeta } from '../rulings/ruling-parts'
import { termLinksIn } from '../rulings/text-links'
import { Muted } from '../ui/layout'
import layout from '../ui/layout.module.css'
import { rich } from '../ui/rich'
import styles from './faq.module.css'

interface Props {
  view: View
  ruling: Ruling
  /** The term whose page it is on. There it stands for the rulings that are the same. */
  here?: Term
  foldsSame?: boolean
  as?: 'h2' | 'h3'
}

/** A ruling in a list, with its whole answer. */
export function Entry({ view, ruling, here, foldsSame = Boolean(here), as: Tag = 'h3' }: Props): ReactNode {
  const { id, content, lastReviewed } = ruling
  const overridden = isHouseRule(id) ? supersededBy(view, id) : []
  const facts = [
    ...content.citations.map(({ text }) => withoutAddress(text)),
    ...overridden.map((other) => t('reader.overrides', { id: other.id })),
    ...(lastReviewed ? [t('reader.lastReviewed', { date: describeDate(lastReviewed) })] : []),
  ]
  return (
    <article className={styles.entry}>
      <FiledUnder view={view} content={content} here={here} />
      <RulingHeading view={view} content={content} as={Tag} href={pathsIn(view).ruling(id)} />
      {!content.title && !content.question && <Tag className={layout.hidden}>{titleOf(id, content)}</Tag>}
      <RulingMeta view={view} id={id} content={content} />
      <Answer
        view={view}
        content={content}
        links={here || content.sections.length === 0 ? termLinksIn(view, { ruling: id, here }) : undefined}
      />
      <Muted>
        {facts.map((fact) => `${fact} · `)}
        <a href={pathsIn(view).ruling(id)} data-screen>
          {rich('reader.details', {
            hasHistory: !view.copy && !isHouseRule(id),
            id,
            hidden: <span className={layout.hidden} />,
          })}
        </a>
      </Muted>
      {foldsSame && <FoldedSame view={view} ruling={ruling} />}
    </article>
  )
}

/** The ruling's own page links to a source's address, so a list needs only its name. */
function withoutAddress(citation: string): string {
  return citation.replace(/ https?:\/\/\S+$/, '')
}
