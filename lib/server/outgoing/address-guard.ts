// Which network addresses the server may be told to connect to. Nothing here touches the network.

import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'
import type { Message } from '@/lib/domain/messages/message'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'

export type AddressRange = [ipaddr.IPv4 | ipaddr.IPv6, number]

/** All public IPv6 addresses are in this block. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3')

/** Reads a list such as "127.0.0.1, 10.0.0.0/8". */
export function readRanges(list: string): AddressRange[] {
  return list
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((text): AddressRange => {
      const [address = ''] = text.split('/')
      // The library would also take "10" or "0x7f.1" for an address.
      if (isIP(address) === 0 || (text !== address && !ipaddr.isValidCIDR(text)))
        throw new Refusal('invalid', msg('startup.notAnAddressRange', { text }))
      return ipaddr.parseCIDR(text === address ? `${text}/${isIP(address) === 4 ? 32 : 128}` : text)
    })
}

/**
 * Judges an IP address. It is `allowed` if the operator listed it. Otherwise it is `refused` unless it is public: not
 * loopback, private, link-local, multicast or reserved, and no IPv6 form of another IPv4 address.
 */
export function judgeAddress(text: string, allowed: AddressRange[]): 'public' | 'allowed' | 'refused' {
  if (isIP(text) === 0) return 'refused'
  const address = ipaddr.process(text)
  const isIn = ([start, bits]: AddressRange): boolean => start.kind() === address.kind() && address.match(start, bits)
  if (allowed.some(isIn)) return 'allowed'
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || isIn(GLOBAL_IPV6)) ? 'public' : 'refused'
}

/** Why a host with these addresses may not be connected to, or null. Only an allowed one may go without encryption. */
export function whyNotHost(
  host: string,
  addresses: string[],
  allowed: AddressRange[],
  isEncrypted: boolean,
): Message | null {
  const verdicts = addresses.map((address) => judgeAddress(address, allowed))
  if (verdicts.length === 0 || verdicts.includes('refused')) return msg('outgoing.privateAddress', { host })
  return isEncrypted || !verdicts.includes('public') ? null : msg('outgoing.notEncrypted', { host })
}
