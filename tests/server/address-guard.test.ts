// These are pure functions. Nothing here connects to any address.
import { expect, test } from 'vitest'
import { judgeAddress, readRanges, whyNotHost } from '@/lib/server/outgoing/address-guard'

test.each(
  `0.0.0.0 127.0.0.1 127.8.9.1 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.0.7 100.64.0.1 192.0.0.8 198.18.0.1
  224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fc00::1 fd12::1 fec0::1 ff02::1 ::ffff:127.0.0.1 ::ffff:a00:1 ::a00:1
  64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1:: 2001::1 2001:db8::1 0x7f.1 2130706433 club.example`.split(/\s+/),
)('%s is refused', (address) => {
  expect(judgeAddress(address, [])).toBe('refused')
})

test.each(['9.255.255.255', '11.0.0.1', '172.32.0.1', '169.255.0.1', '::ffff:11.0.0.1', '2a00::1'])(
  '%s is public',
  (address) => {
    expect(judgeAddress(address, [])).toBe('public')
  },
)

test('the operator allows just what is listed', () => {
  const allowed = readRanges('127.0.0.1, 10.2.0.0/16 fd00::/8')
  const addresses = ['127.0.0.1', '::ffff:127.0.0.1', '10.2.9.9', 'fd00::5', '127.0.0.2', '10.3.0.1', '::1']
  expect(addresses.filter((address) => judgeAddress(address, allowed) === 'allowed')).toEqual(addresses.slice(0, 4))
  for (const text of ['true', '1', '10.0.0.0/33', 'localhost']) expect(() => readRanges(text)).toThrow(text)
})

test('one private address refuses its host, and only an allowed host may go unencrypted', () => {
  const why = (addresses, isEncrypted) =>
    whyNotHost('club.example', addresses, readRanges('10.0.0.1'), isEncrypted)?.code
  expect([why(['11.0.0.1'], true), why(['10.0.0.1'], false)]).toEqual([undefined, undefined])
  expect([why(['11.0.0.1', '10.0.0.2'], true), why([], true)]).toEqual([
    'outgoing.privateAddress',
    'outgoing.privateAddress',
  ])
  expect(why(['11.0.0.1', '10.0.0.1'], false)).toBe('outgoing.notEncrypted')
})
