import type { Pack } from '@/lib/domain/ledger/pack'
import { type Ruling, rulingIn, type View } from '@/lib/domain/ledger/view'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import type { CopySource, ServerSource } from '@/lib/server/published/page-source'
import type { Query } from '../../paths'

/** Where the pages get their data: from the server, or from one copy that is read without it. */
export type Source = CopySource | ServerSource

/** A reader's request for a page. `Param` names the variable parts of its path. */
export interface Visit<Param extends string = never> {
  source: Source
  params: Record<Param, string>
  query: Query
}

/** A request for a page that only the server has. */
export interface ServerVisit<Param extends string = never> extends Visit<Param> {
  source: ServerSource
}

/** Gives the value or, if it is missing, ends the visit with "not found". */
export function found<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Refusal('not-found', msg('reader.thereIsNothingAtThis'))
  return value
}

/** Gives the ruleset at the release, date, sequence or event that the query asks for, or else `latest`. */
export function viewAt(source: Source, latest: View, { release, date, sequence, event }: Query): Promise<View> {
  // A form sends the fields that were left empty too.
  return source.asOf(latest, {
    release: release || undefined,
    date: date || undefined,
    sequence: sequence || undefined,
    event: event || undefined,
  })
}

export async function viewAskedFor({ source, params, query }: Visit<'ruleset'>): Promise<View> {
  return viewAt(source, await source.ruleset(params.ruleset), query)
}

export async function loadRuling(source: Source, id: string): Promise<{ view: View; ruling: Ruling }> {
  const view = await source.rulesetOfId(id)
  return { view, ruling: rulingIn(view, id) }
}

/** Gives the ruleset as it stands, and as it applies at the event with this short address. */
export async function eventAskedFor({
  source,
  params,
}: Visit<'code'>): Promise<{ latest: View; view: View; pack: Pack }> {
  const latest = await source.rulesetOfId(params.code)
  const view = await source.asOf(latest, { event: params.code })
  return { latest, view, pack: found(view.past?.pack) }
}
