import type { ReactNode } from 'react'
import { deskPaths, paths } from '@/components/paths'
import { ActionButton } from '@/components/ui/form'
import { Card, Muted, RowItem, RowList } from '@/components/ui/layout'
import { Pager } from '@/components/ui/pager'
import type { Ruling } from '@/lib/domain/ledger/ruling'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import type { Term } from '@/lib/domain/register/items'
import { headline } from '@/lib/domain/rulings/content'
import { inOrderOfId } from '@/lib/domain/rulings/ids'
import { outermostNamings, rulingsOnTerm, textsOf } from '@/lib/domain/terms/recognise'
import { oneLine, shorten } from '@/lib/domain/text'
import { excludeMatchAction } from '../actions'

const PAGE_SIZE = 20

/** The rulings that were found to name a term. Each can be excluded, and put back. */
export function TermMatches({ view, term, number }: { view: View; term: Term; number?: string }): ReactNode {
  const { about, filed, mentioning } = rulingsOnTerm(view, term)
  const excluded = (term.excluded ?? []).flatMap((id) => view.rulings.get(id) ?? [])
  const all = [...about.slice(filed.length), ...mentioning, ...excluded].sort(inOrderOfId)
  const page = pageOf(all, number, PAGE_SIZE)
  if (page.total === 0) return null
  return (
    <Card id="matches" title={t('register.matches')}>
      <Muted>{t('register.matchesAbout')}</Muted>
      <RowList>
        {page.items.map((ruling) => {
          const isExcluded = excluded.includes(ruling)
          return (
            <RowItem key={ruling.id}>
              <a href={paths.ruling(ruling.id)}>
                {ruling.id}: {shorten(headline(ruling.content), 140)}
              </a>
              <Muted>{isExcluded ? t('register.isExcluded') : wordsAround(view, term, ruling)}</Muted>
              <ActionButton
                action={excludeMatchAction.bind(null, view.slug, term.id, ruling.id, !isExcluded)}
                look="quiet"
              >
                {t('register.excludeMatch', { isExcluded, id: ruling.id })}
              </ActionButton>
            </RowItem>
          )
        })}
      </RowList>
      <Pager
        page={page}
        href={(to) => `${deskPaths.registerItem(view.slug, 'terms', term.id)}?matches=${to}#matches`}
      />
    </Card>
  )
}

/** The characters that are shown on each side of a match. */
const CONTEXT = 60

function wordsAround({ register }: View, term: Term, { content }: Ruling): string | undefined {
  const passages = textsOf(content).flatMap((text) => {
    const naming = outermostNamings(register, text).find((found) => found.term === term)
    return naming ? `…${oneLine(text.slice(Math.max(0, naming.start - CONTEXT), naming.end + CONTEXT))}…` : []
  })
  return passages[0]
}
