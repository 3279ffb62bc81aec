import { countCurrent } from '@/lib/domain/precedent/listings'
import { counted } from '@/lib/domain/text'
import { paths } from '../paths'
import { Frame } from '../ui/frame'
import { Heading } from '../ui/heading'
import layout from '../ui/layout.module.css'
import { SearchForm } from '../ui/search-form'
import type { Routed } from './routing/page'
import type { ServerVisit } from './routing/visit'
import { SampleBadge } from './ruleset-frame'

export async function homePage({ source }: ServerVisit): Promise<Routed> {
  const views = await source.rulesets()
  const body = (
    <Frame narrow links={<a href="/desk">Members’ desk</a>}>
      <Heading title="Rulings">
        Answers to rules questions, each with its sources and the history of how it was decided.
      </Heading>
      {views.length === 0 && (
        <p>
          Nothing is published here yet. If you run this site, <a href="/desk">go to the desk</a> and create a ruleset.
        </p>
      )}
      {views.map((view) => (
        <section key={view.slug} className={layout.card}>
          <div className={layout.tight}>
            <h2>
              <a href={paths.faq(view.slug)}>{view.settings.title}</a>
            </h2>
            <p className={`${layout.row} ${layout.muted}`}>
              <SampleBadge view={view} /> {counted(countCurrent(view), 'ruling')}
            </p>
            <p>{view.settings.description}</p>
          </div>
          <SearchForm
            action={paths.search(view.slug)}
            label={`Search ${view.settings.title}`}
            placeholder="Question, id or page"
          />
          {view.packs.size > 0 && (
            <a className={layout.tap} href={paths.events(view.slug)}>
              Event packs
            </a>
          )}
        </section>
      ))}
    </Frame>
  )
  return { body }
}
