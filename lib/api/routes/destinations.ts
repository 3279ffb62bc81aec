import { z } from '@hono/zod-openapi'
import { bodyLimit } from 'hono/body-limit'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import {
  overwriteEdits,
  pauseDestination,
  pauseSchema,
  removeDestination,
  sendNow,
} from '@/lib/server/destinations/control-destination'
import { destinationRef } from '@/lib/server/destinations/destination'
import { answerInteraction, setUpCommand } from '@/lib/server/destinations/discord-command'
import { previewDestination } from '@/lib/server/destinations/preview-destination'
import { listDestinations } from '@/lib/server/destinations/read-destinations'
import {
  addDestination,
  editDestination,
  editDestinationSchema,
  newDestinationSchema,
} from '@/lib/server/destinations/save-destination'
import { runJob } from '@/lib/server/jobs/run-job'
import { destinationSchema } from '../../domain/destinations/status'
import { commandSchema } from '../../server/destinations/discord-command'
import { previewSchema } from '../../server/destinations/preview-destination'
import { originOf } from '../public-read'
import { answers, done, forMembers, router, rulesetParams } from '../router'
import { writesOn } from '../writes'

const tag = 'Destinations'
const ALL = '/rulesets/{ruleset}/destinations'
const ONE = `${ALL}/{destination}` as const
/** Discord's requests hold a few kilobytes. */
const MAX_INTERACTION_BYTES = 100_000

const saved = answers(
  'It is saved.',
  z.object({
    id: z.string(),
    secret: z.string().nullable().describe('A signing secret that was made just now. It is never shown again.'),
  }),
)

export const destinations = router()
const addWrite = writesOn(destinations, tag)

destinations.openapi(
  {
    method: 'get',
    path: ALL,
    tags: [tag],
    summary: 'List the destinations, and how far behind each is',
    ...forMembers(),
    request: { params: rulesetParams },
    responses: answers('The oldest first.', z.object({ destinations: z.array(destinationSchema) })),
  },
  async ({ req, get, json }) => json({ destinations: await listDestinations(get('actor'), req.valid('param')) }, 200),
)

addWrite({
  path: ALL,
  summary: 'Add a destination',
  input: newDestinationSchema,
  responses: saved,
  run: addDestination,
})
addWrite({
  method: 'put',
  path: ONE,
  summary: 'Change a destination',
  input: editDestinationSchema,
  responses: saved,
  run: editDestination,
})
addWrite({
  method: 'delete',
  path: ONE,
  summary: 'Remove a destination',
  input: destinationRef,
  responses: answers('What was sent there stays.', done),
  run: removeDestination,
})
addWrite({
  path: `${ONE}/pause`,
  summary: 'Pause or resume a destination',
  input: pauseSchema,
  responses: answers('It is stored.', done),
  run: pauseDestination,
})
addWrite({
  path: `${ONE}/send`,
  summary: 'Try a delivery now',
  input: destinationRef,
  responses: answers('It is due. A running server starts it within seconds, and the list says how it ended.', done),
  run: sendNow,
})

destinations.openapi(
  {
    method: 'get',
    path: `${ONE}/preview`,
    tags: [tag],
    summary: 'Preview a delivery',
    ...forMembers(),
    request: {
      params: rulesetParams.extend({ destination: z.string() }),
      query: z.object({ file: z.string().optional().describe('The path of the file to show.') }),
    },
    responses: answers('Nothing is sent.', previewSchema),
  },
  async (context) => {
    const input = { ...context.req.valid('param'), ...context.req.valid('query'), origin: originOf(context) }
    return context.json(await previewDestination(context.get('actor'), input), 200)
  },
)

addWrite({
  path: `${ONE}/edits/import`,
  summary: 'Make a proposal of the edits that stopped a repository',
  input: destinationRef,
  responses: answers('Deliveries go on, and put the council’s text back.', z.object({ proposal: z.int() })),
  run: (actor, input, origin) => runJob('edits', actor, { ...input, origin: origin() }),
})
addWrite({
  path: `${ONE}/edits/overwrite`,
  summary: 'Let deliveries overwrite the edits that stopped a repository',
  input: destinationRef,
  responses: answers('The edits stay in the repository’s history.', done),
  run: overwriteEdits,
})
addWrite({
  path: `${ONE}/command`,
  summary: 'Give a Discord application the command /ruling',
  input: commandSchema,
  responses: answers(
    'Open the invitation to add the application to a Discord server.',
    z.object({ invitation: z.string() }),
  ),
  run: (actor, input, origin) => setUpCommand(actor, input, origin()),
})

destinations.openapi(
  {
    method: 'post',
    path: '/discord/{destination}',
    tags: [tag],
    summary: 'Answer /ruling for Discord',
    description:
      'The interactions endpoint. In place of a token it takes Discord’s headers X-Signature-Ed25519 and X-Signature-Timestamp.',
    security: [],
    middleware: [
      bodyLimit({
        maxSize: MAX_INTERACTION_BYTES,
        onError: () => {
          throw new Refusal('too-large', msg('api.requestTooLarge'))
        },
      }),
    ],
    request: { params: z.object({ destination: z.string() }) },
    responses: answers(
      'An interaction response, as Discord specifies it.',
      z.object({ type: z.int(), data: z.unknown().optional() }),
    ),
  },
  async (context) => {
    const { req } = context
    const answer = await answerInteraction({
      ...req.valid('param'),
      body: new Uint8Array(await req.arrayBuffer()),
      signature: req.header('x-signature-ed25519') ?? '',
      timestamp: req.header('x-signature-timestamp') ?? '',
      origin: originOf(context),
    })
    return context.json(answer, 200, { 'cache-control': 'no-store' })
  },
)
