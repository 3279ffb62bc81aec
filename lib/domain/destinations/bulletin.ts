import { indexBy } from '../index-by'
import type { Release } from '../ledger/entry'
import { renditionOf } from '../ledger/translations'
import type { View } from '../ledger/view'
import { t } from '../messages/message'
import { isOfAuthority } from '../precedent/listings'
import type { Authority } from '../register/items'
import type { Note } from '../releases/notes'
import { countNotes, describeNotes, NOTE_HEADINGS, releaseNotes } from '../releases/notes'
import { headline } from '../rulings/content'
import { oneLine, shorten } from '../text'

/** What one delivery tells of. */
export interface Bulletin {
  /** The ruleset at the stop. */
  view: View
  release?: Release
  /** The first delivery that is no release has none, since all would be new. */
  notes: Note[] | null
  language?: string
}

/** What changed for one authority. Errata are the publisher's, so they are told only where all rulings go. */
export function notesFor(before: View, after: View, authority: Authority | undefined): Note[] {
  const isTheirs = (subject: Note['before']): boolean =>
    subject !== null && 'content' in subject && isOfAuthority(after, subject, authority)
  return releaseNotes(before, after).filter((note) => !authority || isTheirs(note.before) || isTheirs(note.after))
}

/** One line for a whole delivery. */
export function headlineOf({ view, release, notes }: Bulletin): string {
  if (release) return t('feed.release', { name: release.name })
  if (!notes) return t('destination.asTheyStand', { title: view.settings.title })
  return notes.length > 0 ? describeNotes(countNotes(notes)) : t('destination.smallChanges')
}

/** More than this would bury the rest of a repository's log. */
const MAX_LISTED = 200
const MAX_CAPTION = 100

/** The release's notes as plain text, or else what changed since the last commit. */
export function commitMessage(bulletin: Bulletin): string {
  const { view, release, notes, language } = bulletin
  const shown = notes?.slice(0, MAX_LISTED) ?? []
  const lineOf = ({ after }: Note): string =>
    `- ${after.id}: ${shorten(oneLine(headline(renditionOf(view, after, language).words)), MAX_CAPTION)}`
  const more = (notes?.length ?? 0) - shown.length
  const paragraphs = [
    headlineOf(bulletin),
    release?.preface,
    release && notes && `${describeNotes(countNotes(notes))}.`,
    ...[...indexBy(shown, ({ kind }) => [kind])].map(([kind, some]) =>
      [NOTE_HEADINGS[kind], ...some.map(lineOf)].join('\n'),
    ),
    more > 0 && t('destination.andMore', { count: more }),
  ]
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`
}
