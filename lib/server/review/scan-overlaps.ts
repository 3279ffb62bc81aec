import { setImmediate as nextTurn } from 'node:timers/promises'
import type { View } from '../../domain/ledger/view'
import type { Actor } from '../../domain/permissions'
import { currentRulings } from '../../domain/precedent/listings'
import { answerKeys, questionKeys } from '../../domain/precedent/word-index'
import type { Scan } from '../../domain/review/overlaps/scan'
import { findPairs } from '../../domain/review/overlaps/scan'
import { reportProgress } from '../progress'
import type { RulesetRef } from '../scope'
import { readRuleset, slugOf } from '../scope'

/** Finds all the overlaps of a ruleset. That takes seconds in a large one, so it is run as a job. */
export async function scanOverlaps(actor: Actor, input: RulesetRef): Promise<Scan> {
  const { view } = await readRuleset(actor, slugOf(input), 'read-proposals')
  const rulings = currentRulings(view)
  const pairs = findPairs(view, rulings, (done) => reportProgress('comparing', done, rulings.length))
  return { sequence: view.sequence, pairs }
}

/** How many rulings are read before requests get their turn. That is about ten milliseconds of work. */
const SLICE = 100

/** Reads the words of a view's rulings between other work, so that comparing a few of them holds up no reader. */
export async function prepareWords(view: View): Promise<void> {
  for (const [index, { content }] of currentRulings(view).entries()) {
    answerKeys(content)
    questionKeys(content)
    if (index % SLICE === SLICE - 1) await nextTurn()
  }
}
