import type { ReactNode } from 'react'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import type { RuleChange } from '@/lib/domain/review/rule-changes'
import { diffRule, RULE_CHANGES } from '@/lib/domain/review/rule-changes'
import { withCount } from '@/lib/domain/text'
import type { Query } from '../paths'
import { withQuery } from '../paths'
import { DiffLines } from '../richtext/diff-lines'
import { joinFacts } from '../ui/facts'
import { Muted, RowItem, RowList, Stack } from '../ui/layout'
import layout from '../ui/layout.module.css'
import { Pager } from '../ui/pager'
import { Tabs } from '../ui/tabs'

const PAGE_SIZE = 40

interface Props {
  changes: RuleChange[]
  path: string
  /** Its `show` is one kind of change, and the rest of it stays in the links. */
  query: Query
}

/** The differences between two printings, as a diff with a tab for each kind. */
export function RuleChanges({ changes, path, query }: Props): ReactNode {
  const shown = RULE_CHANGES.find((kind) => kind === query.show)
  const ofKind = (kind: string | undefined): RuleChange[] => changes.filter((change) => !kind || change.kind === kind)
  const page = pageOf(ofKind(shown), query.page, PAGE_SIZE)
  const tabs = [undefined, ...RULE_CHANGES].map((kind) => ({
    label: withCount(kind ? t(`ruleChange.${kind}`) : t('review.all'), ofKind(kind).length),
    href: withQuery(path, { show: kind }),
    isCurrent: kind === shown,
  }))
  return (
    <Stack>
      <Muted>{t('review.tracedByProgram')}</Muted>
      <Tabs look="scrolling" label={t('review.kindOfChange')} tabs={tabs} />
      <RuleChangeList changes={page.items} />
      <Pager page={page} path={path} query={{ show: shown }} />
    </Stack>
  )
}

export function RuleChangeList({ changes }: { changes: RuleChange[] }): ReactNode {
  return (
    <RowList>
      {changes.map((change) => (
        <RowItem key={`${change.was} ${change.number}`}>
          <p>
            <strong>{change.number ?? change.was}</strong>{' '}
            <span className={layout.muted}>
              {joinFacts([
                t(`ruleChange.${change.kind}`),
                change.was &&
                  change.number &&
                  change.was !== change.number &&
                  t('review.wasNumbered', { number: change.was }),
              ])}
            </span>
          </p>
          <DiffLines lines={diffRule(change)} />
        </RowItem>
      ))}
    </RowList>
  )
}
