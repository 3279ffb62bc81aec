import type { LookupAddress } from 'node:dns'
import { lookup } from 'node:dns/promises'
import { isIP, type LookupFunction } from 'node:net'
import { msg } from '@/lib/domain/messages/message'
import { invalid, Refusal } from '@/lib/domain/refusal'
import { whyNotHost } from './address-guard'
import { outgoingLimits } from './limits'

export interface Resolved {
  /** Gives a socket the addresses that were judged, so that a second look-up cannot give it others. */
  lookup: LookupFunction
  /** The operator has listed all of them. */
  isAllowed: boolean
}

/** Looks a host up, and refuses it unless the server may connect to each of its addresses. */
export async function resolveHost(host: string, isEncrypted: boolean): Promise<Resolved> {
  const found = await lookup(withoutBrackets(host), { all: true }).catch((error) => {
    throw failedToReach(host, error)
  })
  const { allowed } = outgoingLimits()
  const addresses = found.map(({ address }) => address)
  const reason = whyNotHost(host, addresses, allowed, isEncrypted)
  if (reason) throw new Refusal('invalid', reason)
  const [first] = found as [LookupAddress]
  return {
    lookup: (_host, { all }, done) => (all ? done(null, found) : done(null, first.address, first.family)),
    isAllowed: whyNotHost(host, addresses, allowed, false) === null,
  }
}

/** Refuses a form's field if its host is an address that can never be connected to. A name is judged at each use. */
export function requireUsableHost(field: string, host: string, isEncrypted: boolean): void {
  const address = withoutBrackets(host)
  const reason = isIP(address) > 0 && whyNotHost(host, [address], outgoingLimits().allowed, isEncrypted)
  if (reason) throw invalid(field, reason)
}

export function withoutBrackets(host: string): string {
  return host.replace(/^\[|\]$/g, '')
}

/** Words a network error by its code alone, since its text can quote an address that is a secret. */
export function failedToReach(host: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error
  const code = String((error as { code?: unknown }).code ?? 'unknown')
  const causes: [RegExp, string][] = [
    [/ENOTFOUND|EAI_/, 'name'],
    [/ECONNREFUSED/, 'refused'],
    [/TIME_?OUT|TIMEDOUT|ABORT_ERR/i, 'slow'],
    [/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/, 'certificate'],
    [/EPROTO|ERR_SSL/, 'encryption'],
  ]
  const cause = causes.find(([pattern]) => pattern.test(code))?.[1] ?? 'other'
  return new Refusal('conflict', msg('outgoing.failed', { host, cause, code }))
}
