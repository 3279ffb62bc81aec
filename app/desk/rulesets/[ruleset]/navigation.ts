import { deskPaths } from '@/components/paths'
import type { View } from '@/lib/domain/ledger/view'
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
  Cases: [['Cases', deskPaths.cases, 'read-cases']],
  Evidence: [
    ['Notes and mail', deskPaths.evidence, 'read-evidence'],
    ['Library', deskPaths.library, 'read-library'],
  ],
  Proposals: [['Proposals', deskPaths.ruleset]],
  Rulings: [['Rulings', deskPaths.rulings]],
  Review: [
    ['Flags', deskPaths.flags],
    ['Re-review', deskPaths.due],
    ['Errata', deskPaths.errata],
    ['Unanswered', deskPaths.unanswered],
    ['Health', deskPaths.health],
  ],
  Publish: [
    ['Releases', deskPaths.releases],
    ['Event packs', deskPaths.events],
    ['Export', deskPaths.export],
  ],
  Builder: [
    ['Catalogues', deskPaths.catalogues],
    ['Bindings', deskPaths.bindings],
    ['Drift', deskPaths.drift],
    ['To implement', deskPaths.implementation],
  ],
  Import: [['Import', deskPaths.import, 'preview-import']],
  Register: REGISTER_KINDS.map((kind) => [capitalise(kind), (slug) => deskPaths.register(slug, kind), 'edit-register']),
  Settings: [['Settings', deskPaths.settings]],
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
