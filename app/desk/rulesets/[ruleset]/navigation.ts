import { deskPaths } from '@/components/paths'
import type { View } from '@/lib/domain/ledger/view'
import { t } from '@/lib/domain/messages/message'
import { type Action, may, type Rights } from '@/lib/domain/permissions'
import { REGISTER_KINDS } from '@/lib/domain/register/items'
import { capitalise } from '@/lib/domain/text'

export interface Part {
  label: string
  /** The first is where the part opens. */
  pages: { label: string; href: string }[]
}

type Page = [label: string, path: (ruleset: string) => string, needs?: Action]

/** In the order of a ruling's life: asked, grounded, proposed, kept, read again and handed out. Then setting up. */
const PARTS: Record<string, Page[]> = {
  Cases: [[t('desk.cases'), deskPaths.cases, 'read-cases']],
  Evidence: [
    [t('desk.notesAndMail'), deskPaths.evidence, 'read-evidence'],
    [t('desk.library'), deskPaths.library, 'read-library'],
  ],
  Proposals: [[t('desk.proposals'), deskPaths.ruleset]],
  Rulings: [[t('desk.rulings'), deskPaths.rulings]],
  Review: [
    [t('desk.flags'), deskPaths.flags],
    [t('desk.reReview'), deskPaths.due],
    [t('desk.errata'), deskPaths.errata],
    [t('desk.unanswered'), deskPaths.unanswered],
    [t('desk.health'), deskPaths.health],
  ],
  Publish: [
    [t('desk.releases'), deskPaths.releases],
    [t('desk.eventPacks'), deskPaths.events],
    [t('desk.export'), deskPaths.export],
  ],
  Builder: [
    [t('desk.catalogues'), deskPaths.catalogues],
    [t('desk.bindings'), deskPaths.bindings],
    [t('desk.drift'), deskPaths.drift],
    [t('desk.toImplement'), deskPaths.implementation],
  ],
  Import: [[t('desk.import'), deskPaths.import, 'preview-import']],
  Register: REGISTER_KINDS.map((kind) => [capitalise(kind), (slug) => deskPaths.register(slug, kind), 'edit-register']),
  Settings: [[t('desk.settings'), deskPaths.settings]],
}

/** The parts of a ruleset's desk that these rights open. One whose first page is closed goes by the next one's name. */
export function partsFor({ slug, builder }: View, rights: Rights): Part[] {
  return Object.entries(PARTS).flatMap(([name, all]) => {
    const pages = (name === 'Builder' && builder.catalogues.size === 0 ? all.slice(0, 1) : all)
      .filter(([, , needs = 'read-proposals']) => may(rights, needs))
      .map(([label, path]) => ({ label, href: path(slug) }))
    return pages[0] ? { label: pages[0].label === all[0]?.[0] ? name : pages[0].label, pages } : []
  })
}
