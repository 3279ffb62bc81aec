import { z } from 'zod'
import { invite, inviteSchema } from '../../server/members/invite'
import type { IssuedLink } from '../../server/members/links'
import { offerReset, offerResetSchema } from '../../server/members/offer-reset'
import { answers, forMembers, jsonBody, router } from '../router'

const post = { method: 'post' as const, tags: ['Members'], ...forMembers('application/json') }
const link = answers(
  'A link that works once. Unless it was mailed, pass it on yourself.',
  z.object({ url: z.string(), expiresAt: z.string(), mailed: z.boolean() }),
)

export const members = router()

members.openapi(
  {
    ...post,
    path: '/invitations',
    summary: 'Invite a member',
    description: 'Earlier invitations to the address stay, and any of its links gives the roles of all.',
    request: { body: jsonBody(inviteSchema) },
    responses: link,
  },
  async ({ req, get, json }) => json(absolute(await invite(get('actor'), req.valid('json')), req.url), 200),
)

members.openapi(
  {
    ...post,
    path: '/password-resets',
    summary: 'Let a member choose a new password',
    request: { body: jsonBody(offerResetSchema) },
    responses: link,
  },
  async ({ req, get, json }) => json(absolute(await offerReset(get('actor'), req.valid('json')), req.url), 200),
)

function absolute(
  { path, expiresAt, mailed }: IssuedLink,
  requestUrl: string,
): Omit<IssuedLink, 'path'> & { url: string } {
  return { url: new URL(path, process.env.LAWSPEAKER_URL || requestUrl).href, expiresAt, mailed }
}
