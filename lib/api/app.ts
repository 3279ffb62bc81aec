import type { OpenAPIHono } from '@hono/zod-openapi'
import type { MiddlewareHandler } from 'hono'
import { cors } from 'hono/cors'
import { msg } from '../domain/messages/message'
import { Refusal } from '../domain/refusal'
import { isDatabaseUp } from '../server/published/health'
import { problemResponse } from './problem'
import { ANY_ORIGIN, forAnyone } from './public-read'
import { datasetTypes } from './reference/dataset-types'
import { referencePage } from './reference/reference-page'
import { answersWithFile, type Env, router } from './router'
import { builder } from './routes/builder'
import { destinations } from './routes/destinations'
import { drafting } from './routes/drafting'
import { events } from './routes/events'
import { evidence } from './routes/evidence'
import { exportRoutes } from './routes/exports'
import { imports } from './routes/imports'
import { mailbox } from './routes/mailbox'
import { members } from './routes/members'
import { operating } from './routes/operating'
import { proposals } from './routes/proposals'
import { reading } from './routes/reading'
import { review } from './routes/review'
import { searching } from './routes/search'
import { terms } from './routes/terms'
import { time } from './routes/time'
import { voting } from './routes/voting'

const ROUTES = [
  reading,
  terms,
  searching,
  exportRoutes,
  time,
  events,
  builder,
  review,
  imports,
  proposals,
  drafting,
  voting,
  evidence,
  destinations,
  mailbox,
  members,
  operating,
]

const DOCUMENT = {
  openapi: '3.1.0',
  info: {
    title: 'Lawspeaker',
    version: '1',
    description:
      'Public reads need no token, unless the ruleset is private. Everything else takes a member’s API token and acts with their roles. A write can carry an Idempotency-Key header: for a day, a repeat with that key is not done again, and another body with it is refused.',
  },
}

/** The generator leaves a regular expression's "/u" at the end of its pattern. JSON Schema implies that flag. */
function withoutFlag(key: string, value: unknown): unknown {
  return key === 'pattern' && typeof value === 'string' ? value.replace(/(?<!\\)\/u$/, '') : value
}

const NO_SCRIPTS = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'"

const preflight = cors({ exposeHeaders: ['ETag'] })

/** Lets any site call the API. The library sets its headers first, and each answer is then copied whole to take them. */
const forAnyOrigin: MiddlewareHandler<Env> = async (context, next) => {
  if (context.req.method === 'OPTIONS') return preflight(context, next)
  await next()
  for (const [name, value] of Object.entries(ANY_ORIGIN)) context.res.headers.set(name, value)
}

/** Gives the HTTP API as a fetch handler. Whoever sends `operatorToken` acts as the operator. */
export function createApi(
  operatorToken: string,
  actorOfCookie: Env['Variables']['actorOfCookie'] = async () => null,
): OpenAPIHono<Env> {
  const api = router()
  api.use(forAnyOrigin, (context, next) => {
    context.set('operatorToken', operatorToken)
    context.set('actorOfCookie', actorOfCookie)
    return next()
  })

  api.get('/healthz', async (context) => {
    const isUp = await isDatabaseUp()
    return context.json({ status: isUp ? 'ok' : 'database unreachable' }, isUp ? 200 : 503, {
      'cache-control': 'no-store',
    })
  })
  for (const routes of ROUTES) api.route('/api/v1', routes)

  api.openAPIRegistry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' })
  const describe = (): string => JSON.stringify(api.getOpenAPI31Document(DOCUMENT), withoutFlag)
  /** Adds a text that never changes while the program runs. One with a summary is in the OpenAPI document. */
  const serve = (path: string, type: string, write: () => string | Promise<string>, summary?: string): void => {
    let text: string | undefined
    const responses = answersWithFile('A text.', type.replace(/;.*/, ''))
    if (summary)
      api.openAPIRegistry.registerPath({ method: 'get', path, tags: ['Reading'], summary, security: [], responses })
    api.use(path, ...forAnyone.middleware)
    api.get(path, async (context) => {
      text ??= await write()
      return context.body(text, 200, { 'content-type': type, 'content-security-policy': NO_SCRIPTS })
    })
  }
  serve('/api/v1/openapi.json', 'application/json', describe)
  serve(
    '/api/v1/reference',
    'text/html; charset=utf-8',
    () => referencePage(JSON.parse(describe())),
    'Read this reference as a page',
  )
  serve('/api/v1/dataset.d.ts', 'text/plain; charset=utf-8', datasetTypes, 'Download the dataset’s TypeScript types')

  api.notFound(({ req }) =>
    problemResponse(new Refusal('not-found', msg('api.noSuchRoute', { method: req.method, path: req.path }))),
  )
  api.onError(problemResponse)
  return api
}
