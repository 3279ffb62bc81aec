import { deskPaths } from '@/components/paths'
import { featuresOn } from '@/lib/domain/ledger/features'
import type { View } from '@/lib/domain/ledger/view'
import { type Code, say } from '@/lib/domain/messages/message'
import { type Action, may, type Rights } from '@/lib/domain/permissions'
import { REGISTER_KINDS } from '@/lib/domain/register/items'

export interface Part {
  label: string
  /** The first is where the part opens. */
  pages: { label: string; href: string }[]
}

type Page = [label: Code, path: (ruleset: string) => string, needs?: Action]

/** In the order of a ruling's life: asked, grounded, proposed, kept, read again and handed out. Then setting up. */
const PARTS: [label: Code, ...pages: Page[]][] = [
  ['desk.cases', ['desk.cases', deskPaths.cases, 'read-cases']],
  [
    'desk.evidence',
    ['desk.notesAndMail', deskPaths.evidence, 'read-evidence'],
    ['desk.library', deskPaths.library, 'read-library'],
  ],
  ['desk.proposals', ['desk.proposals', deskPaths.ruleset]],
  ['desk.rulings', ['desk.rulings', deskPaths.rulings], ['translation.translations', deskPaths.translations]],
  [
    'desk.review',
    ['desk.queue', deskPaths.flags],
    ['desk.reReview', deskPaths.due],
    ['desk.errata', deskPaths.errata],
    ['desk.unanswered', deskPaths.unanswered],
    ['desk.health', deskPaths.health],
  ],
  [
    'desk.publish',
    ['desk.releases', deskPaths.releases],
    ['desk.destinations', deskPaths.destinations, 'deliver'],
    ['desk.eventPacks', deskPaths.events],
    ['desk.export', deskPaths.export],
  ],
  [
    'desk.builder',
    ['desk.catalogues', deskPaths.catalogues],
    ['desk.bindings', deskPaths.bindings],
    ['desk.drift', deskPaths.drift],
    ['desk.toImplement', deskPaths.implementation],
  ],
  ['desk.import', ['desk.import', deskPaths.import, 'preview-import']],
  [
    'register.register',
    ...REGISTER_KINDS.map(
      (kind): Page => [`registerTitle.${kind}`, (slug) => deskPaths.register(slug, kind), 'edit-register'],
    ),
  ],
  ['desk.settings', ['desk.settings', deskPaths.settings], ['desk.mailbox', deskPaths.mailbox, 'fetch-mail']],
]

/** Gives the parts of the desk that these rights open. If a part's first page is closed, the next one names it. */
export function partsFor(view: View, rights: Rights): Part[] {
  const { slug, builder } = view
  return PARTS.flatMap(([name, ...all]) => {
    if (name === 'desk.builder' && !featuresOn(view).builder) return []
    const useful = name === 'desk.builder' && builder.catalogues.size === 0 ? all.slice(0, 1) : all
    const open = useful.filter(([, , needs = 'read-proposals']) => may(rights, needs))
    if (!open[0]) return []
    const pages = open.map(([code, path]) => ({ label: say({ code }), href: path(slug) }))
    return { label: say({ code: open[0] === all[0] ? name : open[0][0] }), pages }
  })
}
