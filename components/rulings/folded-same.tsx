import type { ReactNode } from 'react'
import type { Ruling } from '@/lib/domain/ledger/ruling'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { authorityOf } from '@/lib/domain/precedent/listings'
import { sameAs } from '@/lib/domain/precedent/sameness'
import { titleOf } from '@/lib/domain/rulings/content'
import { listed } from '@/lib/domain/text'
import { pathsIn } from '../paths'
import { Disclosure, Stack, TightStack } from '../ui/layout'
import styles from './ruling.module.css'
import { RulingHeading } from './ruling-heading'
import { Answer, RulingMeta } from './ruling-parts'

/** Folds away the rulings that the council has found to be the same as this one. */
export function FoldedSame({
  view,
  ruling,
  hidesVerdict,
}: {
  view: View
  ruling: Ruling
  hidesVerdict?: boolean
}): ReactNode {
  const others = sameAs(view, ruling)
  if (others.length === 0) return null
  const authorities = [...new Set(others.flatMap((other) => authorityOf(view, other)?.name ?? []))]
  return (
    <Disclosure
      className={styles.same}
      summary={t('reader.sameRulings', { count: others.length, authorities: listed(authorities) })}
    >
      <Stack>
        {others.map(({ id, content }) => (
          <TightStack key={id}>
            <RulingHeading
              view={view}
              content={content}
              as="p"
              fallback={titleOf(id, content)}
              href={pathsIn(view).ruling(id)}
            />
            <RulingMeta view={view} id={id} content={content} hidesVerdict={hidesVerdict} />
            <Answer view={view} content={content} />
          </TightStack>
        ))}
      </Stack>
    </Disclosure>
  )
}
