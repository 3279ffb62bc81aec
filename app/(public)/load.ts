import { cache } from 'react'
import { type Pack, packIn } from '@/lib/domain/ledger/pack'
import { type Ruling, rulingIn, type View } from '@/lib/domain/ledger/view'
import { viewAtEvent } from '@/lib/server/published/events'
import { asOf } from '@/lib/server/published/past'
import { publishedRuleset, rulesetOfId } from '@/lib/server/published/rulesets'
import { found, type PageProps, queryOf } from '@/lib/web/page'

// Cached for one request, in which a page and its title both ask.

export const loadRuleset = cache((slug: string): Promise<View> => found(() => publishedRuleset(slug)))

/** The ruleset at the release, date, sequence or event that the address asks for, if it asks for one. */
export async function inTime(latest: View, props: Pick<PageProps, 'searchParams'>): Promise<View> {
  const { release, date, sequence, event } = await queryOf(props)
  return found(() =>
    asOf(latest, {
      release: release || undefined,
      date: date || undefined,
      sequence: sequence || undefined,
      event: event || undefined,
    }),
  )
}

export async function loadView(props: PageProps<'ruleset'>): Promise<View> {
  return inTime(await loadRuleset((await props.params).ruleset), props)
}

export const loadRuling = cache(
  (id: string): Promise<{ view: View; ruling: Ruling }> =>
    found(async () => {
      const view = await rulesetOfId(id)
      return { view, ruling: rulingIn(view, id) }
    }),
)

/** The ruleset as it stands, and as it applies at the event with this short address. */
export const loadEvent = cache(
  (code: string): Promise<{ latest: View; view: View; pack: Pack }> =>
    found(async () => {
      const latest = await rulesetOfId(code)
      const pack = packIn(latest, code)
      return { latest, pack, view: await viewAtEvent(latest, pack) }
    }),
)
