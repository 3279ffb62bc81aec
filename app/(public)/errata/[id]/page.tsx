import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { paths, withQuery } from '@/components/paths'
import { Prose } from '@/components/richtext/prose'
import { RulingLink } from '@/components/rulings/ruling-link'
import { Heading } from '@/components/ui/heading'
import layout from '@/components/ui/layout.module.css'
import { describePages } from '@/lib/domain/citations/pages'
import { supersededBy } from '@/lib/domain/precedent/relations'
import { findItem } from '@/lib/domain/register/lookup'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import { describeDate } from '@/lib/domain/rulings/labels'
import { rulesetOfId } from '@/lib/server/published/rulesets'
import { found, type PageProps } from '@/lib/web/page'
import { RulesetFrame } from '../../ruleset-frame'

export async function generateMetadata({ params }: PageProps<'id'>): Promise<Metadata> {
  return { title: `Erratum ${(await params).id.toUpperCase()}` }
}

export default async function ErratumPage({ params }: PageProps<'id'>): Promise<ReactNode> {
  const id = (await params).id.toUpperCase()
  const view = await found(() => rulesetOfId(id))
  const { title, text, oldText, pages, date, ...erratum } = await found(() => view.errata.get(id))
  const publication = await found(() => findItem(view.register.publications, erratum.publication ?? ''))
  const retired = supersededBy(view, id)

  return (
    <RulesetFrame view={view} narrow>
      <Heading title={title} above={`Erratum ${id}`}>
        Corrects{' '}
        <a href={withQuery(paths.publication(view.slug, publication.id), { pages: pages.join(',') })}>
          {publication.name}, {describePages(pages)}
        </a>
        .{date && ` Issued: ${describeDate(date)}.`}
      </Heading>
      {Object.entries({ 'New wording': text, 'Old wording': oldText }).map(
        ([label, wording]) =>
          wording && (
            <section key={label} className={layout.tight}>
              <h2 className={layout.label}>{label}</h2>
              <Prose text={paragraphs(wording.split('\n'))} />
            </section>
          ),
      )}
      {retired.length > 0 && (
        <section className={layout.tight}>
          <h2 className={layout.label}>Supersedes</h2>
          <ul className={layout.rows}>
            {retired.map((ruling) => (
              <li key={ruling.id}>
                <RulingLink view={view} ruling={ruling} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </RulesetFrame>
  )
}
