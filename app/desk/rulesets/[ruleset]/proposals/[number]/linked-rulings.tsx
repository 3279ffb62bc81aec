import type { ReactNode } from 'react'
import { RulingHeading } from '@/components/rulings/ruling-heading'
import { Answer, RulingMeta } from '@/components/rulings/ruling-parts'
import { Stack, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import type { Ruling } from '@/lib/domain/ledger/ruling'
import { isCurrent } from '@/lib/domain/ledger/ruling'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { describeSameness, verdictsDiffer } from '@/lib/domain/precedent/sameness'
import { precedence } from '@/lib/domain/precedent/web'
import type { Content, Link } from '@/lib/domain/rulings/content'
import { titleOf } from '@/lib/domain/rulings/content'
import { LINK_LABELS } from '@/lib/domain/rulings/labels'

interface Props {
  view: View
  /** The id of the ruling that is changed. */
  id: string
  /** The links that the change adds, or vouches for again. */
  links: Link[]
  /** What the whole proposal would make of each ruling that it revises. */
  revised: ReadonlyMap<string, Content>
}

/** Shows the two sides of each link as they would then read, and what the link will do. A diff has only the other's id. */
export function LinkedRulings({ view, id, links, revised }: Props): ReactNode {
  const asRevised = (side: string): Ruling | undefined => {
    const published = view.rulings.get(side)
    return published && { ...published, content: revised.get(side) ?? published.content }
  }
  const ruling = asRevised(id)
  return links.map(({ type, ruling: otherId }) => {
    const other = asRevised(otherId)
    if (!ruling || !other) return null
    const isDoubtful = type === 'same-as' && verdictsDiffer(ruling.content, other.content)
    return (
      <Stack key={`${type} ${otherId}`}>
        <Notice tone={isDoubtful ? 'warn' : undefined}>{effectOf(view, type, ruling, other)}</Notice>
        <div className={layout.halves}>
          {[ruling, other].map(({ id: side, content }) => (
            <TightStack key={side}>
              <RulingHeading view={view} content={content} as="p" fallback={titleOf(side, content)} />
              <RulingMeta view={view} id={side} content={content} />
              <Answer view={view} content={content} />
            </TightStack>
          ))}
        </div>
      </Stack>
    )
  })
}

function effectOf(view: View, type: Link['type'], ruling: Ruling, other: Ruling): string {
  const retired = [ruling, other].find((side) => !isCurrent(side))
  if (retired) return t('overlap.oneIsRetired', { id: retired.id })
  if (type === 'same-as') return describeSameness(view, [ruling, other])
  if (type === 'conflicts-with') return t('reader.theTwoConflict', { why: precedence(view, ruling, other).why })
  if (type === 'clarifies') return t('overlap.clarifiesMeans', { id: ruling.id, other: other.id })
  return `${ruling.id}: ${LINK_LABELS[type]} ${other.id}`
}
