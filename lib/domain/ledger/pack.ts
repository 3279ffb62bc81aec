import type { Moment } from '../dates/moment'
import { msg } from '../messages/message'
import { Refusal } from '../refusal'
import type { NewPack } from './pack-schema'

/** An event pack, with the moment at which it was last saved. */
export interface Pack extends NewPack, Moment {}

interface Packs {
  prefix: string
  packs: ReadonlyMap<number, Pack>
}

/** What follows `/e/` in a pack's short address. */
export function packCode({ prefix }: Pick<Packs, 'prefix'>, { number }: Pick<Pack, 'number'>): string {
  return `${prefix.toLowerCase()}-${number}`
}

/** Finds a pack by its number or its code, or refuses. */
export function packIn({ prefix, packs }: Packs, named: string): Pack {
  const pack = packs.get(Number(new RegExp(`^(?:${prefix}-)?(\\d{1,9})$`, 'i').exec(named)?.[1]))
  if (!pack) throw new Refusal('not-found', msg('ruleset.rulesetNoEvent', { named }))
  return pack
}
