import { countUnanswered } from './count-unanswered'
import { otherEditions } from './editions'
import { latestRevisionEvent, rulingHistory } from './history'
import { readLedger } from './ledger'
import { asOf } from './past'
import { viewAtRelease } from './releases'
import { publishedRuleset, publishedRulesets, rulesetOfId } from './rulesets'
import { searchRulings } from './search'

const COMMON_READS = { ruleset: publishedRuleset, rulesetOfId, asOf, search: searchRulings }
const SERVER_READS = {
  rulesets: publishedRulesets,
  viewAtRelease,
  readLedger,
  rulingHistory,
  latestRevisionEvent,
  otherEditions,
  countUnanswered,
}

/** What the reading pages can ask of a copy that is read without the server. */
export type CopySource = { kind: 'copy' } & typeof COMMON_READS

/** All that the reading pages can ask of the server. None of it takes an actor, so none of it is private. */
export type ServerSource = { kind: 'server'; origin: string } & typeof COMMON_READS & typeof SERVER_READS

/** `origin` is the address that people use for this site. */
export function serverSource(origin: string): ServerSource {
  return { kind: 'server', origin, ...COMMON_READS, ...SERVER_READS }
}
