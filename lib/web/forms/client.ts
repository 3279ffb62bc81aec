import { headers } from 'next/headers'
import { CLIENT_HEADER } from '../../api/client-header'

/** The network address that the request came from, for rate limits. */
export async function clientAddress(): Promise<string> {
  return (await headers()).get(CLIENT_HEADER) ?? 'unknown'
}
