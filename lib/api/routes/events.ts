import { z } from 'zod'
import { packCode } from '../../domain/ledger/pack'
import { packSchema } from '../../domain/ledger/pack-schema'
import { savePack, savePackSchema } from '../../server/releases/save-pack'
import { forAnyone, rulesetFor } from '../public-read'
import { answers, router, rulesetParams } from '../router'
import { writesOn } from '../writes'

const path = '/rulesets/{ruleset}/events'
const tag = 'Releases and time'
const named = { number: z.int(), code: z.string().describe('Its short address is /e/{code}.') }

export const events = router()
const addWrite = writesOn(events, tag)

events.openapi(
  {
    path,
    tags: [tag],
    ...forAnyone,
    method: 'get',
    summary: 'List the event packs',
    request: { params: rulesetParams },
    responses: answers(
      'Oldest first. Read one’s rulings with ?event=NUMBER.',
      z.object({ events: z.array(packSchema.extend({ ...named, sequence: z.int(), recordedAt: z.string() })) }),
    ),
  },
  async (context) => {
    const view = await rulesetFor(context, context.req.valid('param').ruleset)
    return context.json(
      { events: [...view.packs.values()].map((pack) => ({ ...pack, code: packCode(view, pack) })) },
      200,
    )
  },
)

addWrite({
  path,
  summary: 'Make or replace an event pack',
  description: 'For a member of the council.',
  input: savePackSchema,
  responses: answers('It is published.', z.object(named)),
  run: savePack,
})
