import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { packCode } from '../../domain/ledger/pack'
import { packSchema } from '../../domain/ledger/pack-schema'
import { publishedRuleset } from '../../server/published/rulesets'
import { savePack, savePackSchema } from '../../server/releases/save-pack'
import { forAnyone } from '../public-read'
import { answers, forMembers, jsonBody, router, rulesetParams } from '../router'

const common = { path: '/rulesets/{ruleset}/events' as const, tags: ['Releases and time'] }
const named = { number: z.int(), code: z.string().describe('Its short address is /e/{code}.') }

export const events = router()

events.openapi(
  createRoute({
    ...common,
    ...forAnyone,
    method: 'get',
    summary: 'List the event packs',
    request: { params: rulesetParams },
    responses: answers(
      'Oldest first. Read one’s rulings with ?event=NUMBER.',
      z.object({ events: z.array(packSchema.extend({ ...named, sequence: z.int(), recordedAt: z.string() })) }),
    ),
  }),
  async ({ req, json }) => {
    const view = await publishedRuleset(req.valid('param').ruleset)
    return json({ events: [...view.packs.values()].map((pack) => ({ ...pack, code: packCode(view, pack) })) }, 200)
  },
)

events.openapi(
  createRoute({
    ...common,
    ...forMembers('application/json'),
    method: 'post',
    summary: 'Make or replace an event pack',
    description: 'For a member of the council.',
    request: { params: rulesetParams, body: jsonBody(savePackSchema.omit({ ruleset: true })) },
    responses: answers('It is published.', z.object(named)),
  }),
  async ({ req, get, json }) =>
    json(await savePack(get('actor'), { ...req.valid('json'), ...req.valid('param') }), 200),
)
