import { ANY_ORIGIN, SEARCH_CACHING } from '../../api/public-read'
import { answerSearch, searchQuery } from '../../api/routes/search'
import { publishedRuleset } from '../../server/published/rulesets'
import type { Answer } from './answer'

/** Captures the ruleset and the query. */
const SEARCH_PATH = /^\/api\/v1\/rulesets\/([\w-]+)\/search\?(.*)/

/**
 * Answers a valid search of a public ruleset as the API would, without the Request and Response objects that take a fifth
 * of its time. Gives null for anything else, which the API then answers or refuses.
 */
export async function quickSearch(path: string): Promise<Answer | null> {
  const [, slug, query] = SEARCH_PATH.exec(path) ?? []
  if (!slug) return null
  const params = new URLSearchParams(query)
  const fields = Object.fromEntries(params)
  const { data: given } = searchQuery.safeParse(fields)
  if (!given || Object.keys(fields).length < params.size) return null
  try {
    const { body, etag } = await answerSearch(await publishedRuleset(slug), given)
    const headers = { 'content-type': 'application/json', 'cache-control': SEARCH_CACHING, etag, ...ANY_ORIGIN }
    return { status: 200, headers: { 'x-accel-expires': '0', ...headers }, body: Buffer.from(JSON.stringify(body)) }
  } catch {
    return null
  }
}
