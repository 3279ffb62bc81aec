import type { ReactNode } from 'react'
import { paths } from '@/components/paths'
import { RulingLink } from '@/components/rulings/ruling-link'
import layout from '@/components/ui/layout.module.css'
import { describePages } from '@/lib/domain/citations/pages'
import { rulingIn, type View } from '@/lib/domain/ledger/view'
import { backlinksTo, citationsOf, errataOn } from '@/lib/domain/precedent/relations'
import type { Content } from '@/lib/domain/rulings/content'
import { BACKLINK_LABELS, LINK_LABELS } from '@/lib/domain/rulings/labels'

/** The errata on the pages that a ruling cites, and the rulings that it is linked with either way. */
export function Related({ view, id, content }: { view: View; id: string; content: Content }): ReactNode {
  const errata = errataOn(view, citationsOf(view, content))
  const links = [
    ...content.links.map(({ type, ruling }) => ({ label: LINK_LABELS[type], ruling: rulingIn(view, ruling) })),
    ...backlinksTo(view, id).map(({ type, from }) => ({
      label: type === 'superseded-by' ? LINK_LABELS.supersedes : BACKLINK_LABELS[type],
      ruling: from,
    })),
  ]
  const distinct = new Map(links.map((link) => [`${link.label} ${link.ruling.id}`, link]))
  if (errata.length + links.length === 0) return null

  return (
    <section className={layout.tight}>
      <h2 className={layout.label}>Related</h2>
      <ul className={layout.rows}>
        {errata.map((erratum) => (
          <li key={erratum.id}>
            <p className={layout.muted}>Erratum on a cited page</p>
            <a href={paths.erratum(erratum.id)}>
              {erratum.title} ({describePages(erratum.pages)})
            </a>
          </li>
        ))}
        {[...distinct].map(([key, { label, ruling }]) => (
          <li key={key}>
            <p className={layout.muted}>{label}</p>
            <RulingLink view={view} ruling={ruling} />
          </li>
        ))}
      </ul>
    </section>
  )
}
