import type { ReactNode } from 'react'
import { RulingHeading } from '@/components/rulings/ruling-heading'
import { Answer, RulingMeta } from '@/components/rulings/ruling-parts'
import { Stack, TightStack } from '@/components/ui/layout'
import layout from '@/components/ui/layout.module.css'
import { Notice } from '@/components/ui/notice'
import { isEqual } from '@/lib/domain/canonical-json'
import type { Ruling } from '@/lib/domain/ledger/ruling'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { describeSameness, verdictsDiffer } from '@/lib/domain/precedent/sameness'
import { precedence } from '@/lib/domain/precedent/web'
import type { Content, Link } from '@/lib/domain/rulings/content'
import { titleOf } from '@/lib/domain/rulings/content'
import { LINK_LABELS } from '@/lib/domain/rulings/labels'

/** Shows the two sides of each link that an amendment adds, and what the link will do. A diff has only the other's id. */
export function NewLinks({ view, ruling, after }: { view: View; ruling: Ruling; after: Content }): ReactNode {
  const amended = { ...ruling, content: after }
  const added = after.links.filter((link) => !ruling.content.links.some((had) => isEqual(had, link)))
  return added.map(({ type, ruling: id }) => {
    const other = view.rulings.get(id)
    if (!other) return null
    const effect = effectOf(view, type, amended, other)
    return (
      <Stack key={`${type} ${id}`}>
        <Notice tone={type === 'same-as' && verdictsDiffer(after, other.content) ? 'warn' : undefined}>
          {effect ?? `${ruling.id}: ${LINK_LABELS[type]} ${id}`}
        </Notice>
        <div className={layout.halves}>
          {[amended, other].map(({ id: side, content }) => (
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

function effectOf(view: View, type: Link['type'], ruling: Ruling, other: Ruling): string | undefined {
  if (type === 'same-as') return describeSameness(view, [ruling, other])
  if (type === 'conflicts-with') return t('reader.theTwoConflict', { why: precedence(view, ruling, other).why })
  return type === 'clarifies' ? t('overlap.clarifiesMeans', { id: ruling.id, other: other.id }) : undefined
}
