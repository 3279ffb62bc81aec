import { Fragment, type ReactNode } from 'react'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { pageOf } from '@/lib/domain/paging'
import { countNotes, NOTE_HEADINGS, NOTE_KINDS, type Note } from '@/lib/domain/releases/notes'
import { diffContent, diffErratum } from '@/lib/domain/rulings/diff'
import { isHouseRule } from '@/lib/domain/rulings/ids'
import { describeStatus } from '@/lib/domain/rulings/labels'
import { withCount } from '@/lib/domain/text'
import { withQuery } from '../paths'
import { ErratumLink } from '../review/erratum-parts'
import { FieldDiffs } from '../rulings/field-diffs'
import { RulingLink } from '../rulings/ruling-link'
import { Answer } from '../rulings/ruling-parts'
import { RowItem, RowList, Stack } from '../ui/layout'
import { Pager } from '../ui/pager'
import { Tabs } from '../ui/tabs'

const PAGE_SIZE = 40

interface Props {
  /** The later of the two views. Links lead into it. */
  view: View
  notes: Note[]
  /** This page's address, and its query. */
  here: string
  query: { kind?: string; page?: string }
}

/** What changed between two views, by kind and a page at a time. */
export function Notes({ view, notes, here, query }: Props): ReactNode {
  if (notes.length === 0) return <p>{t('release.noRulingErratum')}</p>
  const counts = countNotes(notes)
  const kinds = NOTE_KINDS.filter((group) => counts[group])
  const kind = kinds.find((group) => group === query.kind)
  const page = pageOf(kind ? notes.filter((note) => note.kind === kind) : notes, query.page, PAGE_SIZE)
  return (
    <Stack>
      {kinds.length > 1 && (
        <Tabs
          label={t('release.kindOfChange')}
          tabs={[undefined, ...kinds].map((group) => ({
            label: group
              ? withCount(NOTE_HEADINGS[group], counts[group] ?? 0)
              : withCount(t('release.all'), notes.length),
            href: withQuery(here, { kind: group }),
            isCurrent: group === kind,
          }))}
        />
      )}
      {[...new Set(page.items.map((note) => note.kind))].map((group) => (
        <Fragment key={group}>
          <h2>{NOTE_HEADINGS[group]}</h2>
          <RowList aria-label={NOTE_HEADINGS[group]}>
            {page.items
              .filter((note) => note.kind === group)
              .map((note) => (
                <RowItem key={note.after.id}>
                  <Item view={view} note={note} />
                </RowItem>
              ))}
          </RowList>
        </Fragment>
      ))}
      <Pager page={page} path={here} query={{ kind }} />
    </Stack>
  )
}

function Item({ view, note }: { view: View; note: Note }): ReactNode {
  if (note.kind === 'erratum' || note.kind === 'corrected') {
    return (
      <>
        <ErratumLink view={view} erratum={note.after} />
        {note.before && <FieldDiffs fields={diffErratum(view.register, note.before, note.after)} />}
      </>
    )
  }
  const { before, after } = note as Extract<Note, { after: { content: unknown } }>
  const { status } = after.content
  const successor = status.state === 'superseded' ? status.by.id : ''
  const fields = before ? diffContent(view.register, before.content, after.content, view.excerpts) : []
  return (
    <>
      <RulingLink view={view} ruling={after} />
      {note.kind === 'retired' && (
        <p>{isHouseRule(successor) ? t('release.overriddenHouseRule', { successor }) : describeStatus(status)}</p>
      )}
      {note.kind === 'new' && isHouseRule(after.id) && <Answer view={view} content={after.content} />}
      <FieldDiffs fields={fields.filter(({ field }) => field !== 'status' || note.kind === 'changed')} />
    </>
  )
}
