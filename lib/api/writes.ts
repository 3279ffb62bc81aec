import type { OpenAPIHono, RouteConfig } from '@hono/zod-openapi'
import { z } from 'zod'
import type { Actor } from '../domain/permissions'
import { originOf } from './public-read'
import { type answers, type Env, forMembers, jsonBody, proposalParams } from './router'

interface Write<Input extends z.ZodObject, Answer extends z.ZodType> {
  /** The default is `post`. */
  method?: 'put' | 'patch' | 'delete'
  path: string
  summary: string
  description?: string
  /** The input of `run`. Those of its fields that are not in the path make the JSON body. */
  input: Input
  responses: ReturnType<typeof answers<Answer>>
  run(
    actor: Actor,
    input: z.output<Input>,
    /** The site's address. */
    origin: () => string,
  ): z.output<Answer> extends Record<string, never> ? Promise<void> : Promise<z.output<Answer>>
}

type AddWrite = <Input extends z.ZodObject, Answer extends z.ZodType>(write: Write<Input, Answer>) => void

const PATH_FIELDS = { ...proposalParams.shape, key: z.string(), evidence: z.string(), destination: z.string() }

/** Gives a function that adds a route for members. The route runs a use case and answers with its result, or `{}`. */
export function writesOn(routes: OpenAPIHono<Env>, tag: string): AddWrite {
  return ({ method, input, run, ...route }) => {
    const inPath = ([name]: [string, unknown]): boolean => route.path.includes(`{${name}}`)
    const params = z.object(Object.fromEntries(Object.entries(PATH_FIELDS).filter(inPath)))
    const body = z.strictObject(Object.fromEntries(Object.entries(input.shape).filter((field) => !inPath(field))))
    const hasBody = Object.keys(body.shape).length > 0
    const request = { params, ...(hasBody && { body: jsonBody(body) }) }
    const guard = forMembers(hasBody ? 'application/json' : undefined)
    // The schemas are put together at run time, so the router's types cannot follow them.
    const config: RouteConfig = { ...route, ...guard, method: method ?? 'post', tags: [tag], request }
    routes.openapi(config, async (context) => {
      const { req, get, json } = context
      const given: unknown = Object.assign({}, req.valid('json' as never), req.valid('param' as never))
      return json((await run(get('actor'), given as z.output<typeof input>, () => originOf(context))) ?? {}, 200)
    })
  }
}
