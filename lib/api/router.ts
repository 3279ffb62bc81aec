import { OpenAPIHono, type RouteConfig } from '@hono/zod-openapi'
import type { Context, MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { LRUCache } from 'lru-cache'
import { z } from 'zod'
import { MAX_IMPORT_BYTES, TOO_LARGE } from '../domain/imports/limits'
import { refusalOfIssues } from '../domain/input'
import { type Message, msg, sentences } from '../domain/messages/message'
import type { Actor } from '../domain/permissions'
import { Refusal } from '../domain/refusal'
import { sha256 } from '../server/digest'
import { actorOfToken } from '../server/members/tokens'
import { idempotent } from './idempotency'
import { problemSchema, respondWithProblem } from './problem'

export interface Env {
  Variables: {
    actor: Actor
    operatorToken: string
    /** Who holds a session cookie. Only reads ask. */
    actorOfCookie(cookie: string): Promise<Actor | null>
    /** The answer is from a private ruleset. */
    isPrivate?: boolean
  }
}

export function router(): OpenAPIHono<Env> {
  return new OpenAPIHono<Env>({
    defaultHook(result) {
      if (!result.success) throw refusalOfIssues(result.error.issues)
    },
  })
}

/** Who made the latest requests, by the hash of their header, for as long as a job usually may take. */
const recentCallers = new LRUCache<string, Actor>({ max: 100, ttl: 15 * 60_000 })

export function tokenOf(context: Context<Env>): string | undefined {
  return /^Bearer (\S+)$/i.exec(context.req.header('authorization') ?? '')?.[1]
}

export async function bearerOf(context: Context<Env>, token: string): Promise<Actor> {
  return sha256(token) === sha256(context.get('operatorToken')) ? { kind: 'operator' } : actorOfToken(token)
}

/** Tokens only, never cookies, so another site cannot make a member's browser act for it. */
const authenticate: MiddlewareHandler<Env> = async (context, next) => {
  const token = tokenOf(context)
  if (!token) throw new Refusal('unauthenticated', msg('api.needsApiToken'))
  context.set('actor', await bearerOf(context, token))
  recentCallers.set(sha256(context.req.header('authorization') ?? ''), context.get('actor'))
  await next()
  context.header('cache-control', 'no-store')
}

const limitBody = bodyLimit({
  // Room for the multipart envelope around the largest import.
  maxSize: MAX_IMPORT_BYTES + 1024 * 1024,
  onError: () => {
    throw new Refusal('too-large', sentences(msg('api.requestTooLarge'), TOO_LARGE))
  },
})

function expectType(type: string): MiddlewareHandler<Env> {
  return async (context, next) => {
    if (context.req.header('content-type')?.toLowerCase().startsWith(type)) return next()
    return respondWithProblem(415, 'invalid', msg('api.wrongContentType', { type }))
  }
}

/** For a form that anyone may send. */
export function forAnyForm(maxSize: number, tooLarge: Message): Guard {
  const onError = (): never => {
    throw new Refusal('too-large', tooLarge)
  }
  return { middleware: [expectType('multipart/form-data'), bodyLimit({ maxSize, onError })], security: [] }
}

interface Guard {
  middleware: MiddlewareHandler<Env>[]
  security: { token: [] }[]
}

/** What a route needs to be for members only. `type` is that of its body, if it takes one. */
export function forMembers(type?: 'application/json' | 'multipart/form-data'): Guard {
  const bodyGuards = type ? [expectType(type), limitBody] : []
  return { middleware: [authenticate, ...bodyGuards, idempotent(type)], security: [{ token: [] }] }
}

/** Like `forMembers`, but a token that was good a moment ago needs no query. Only for what a revoked one may still see. */
export function forRecentCallers(): Guard {
  const recognise: MiddlewareHandler<Env> = async (context, next) => {
    const actor = recentCallers.get(sha256(context.req.header('authorization') ?? ''))
    if (!actor) return authenticate(context, next)
    context.set('actor', actor)
    context.header('cache-control', 'no-store')
    await next()
  }
  return { middleware: [recognise], security: [{ token: [] }] }
}

type Json<Schema> = { content: { 'application/json': { schema: Schema } } }

export function jsonBody<Schema extends z.ZodType>(schema: Schema): Json<Schema> & { required: true } {
  return { required: true, content: { 'application/json': { schema } } }
}

export const refused = {
  description: 'Refused, with the cause.',
  content: { 'application/problem+json': { schema: problemSchema } },
}

export function answers<Schema extends z.ZodType>(
  description: string,
  schema: Schema,
): { 200: Json<Schema> & { description: string }; default: typeof refused } {
  return { 200: { description, content: { 'application/json': { schema } } }, default: refused }
}

/** Gives the responses of a route that answers with a file of one of these media types. */
export function answersWithFile(description: string, ...types: string[]): RouteConfig['responses'] {
  const content = Object.fromEntries(types.map((type) => [type, { schema: z.string() }]))
  return { 200: { description, content }, default: refused }
}

export const rulesetParams = z.object({ ruleset: z.string().describe('The ruleset’s slug.') })

export const proposalParams = rulesetParams.extend({ proposal: z.coerce.number<string>().int().positive() })

export const done = z.object({})

/** Gives only the schema's fields of an answer. Unlike a bare `parse`, it does not compile unless the answer fits. */
export function onlyFieldsOf<Schema extends z.ZodType>(schema: Schema, answer: z.input<Schema>): z.output<Schema> {
  return schema.parse(answer)
}
