import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { exportRulings } from '../../server/published/export'
import { asOf, whenSchema } from '../../server/published/past'
import { publishedRuleset } from '../../server/published/rulesets'
import { forAnyone, viewTag } from '../public-read'
import { refused, router, rulesetParams } from '../router'

const query = whenSchema.extend({
  format: z.enum(['csv', 'markdown'], 'The format must be csv or markdown. For JSON, read the dataset.').default('csv'),
  authority: z.string().optional().describe('Only the rulings of this authority.'),
  separator: z
    .enum(['comma', 'semicolon'], 'The separator must be comma or semicolon.')
    .optional()
    .describe('Of CSV. German and Swiss Excel expect a semicolon.'),
})
const text = { schema: z.string() }

export const exportRoutes = router()

exportRoutes.openapi(
  createRoute({
    method: 'get',
    path: '/rulesets/{ruleset}/export',
    tags: ['Reading'],
    summary: 'Download the rulings as CSV or Markdown',
    ...forAnyone,
    request: { params: rulesetParams, query },
    responses: {
      200: {
        description: 'A file that imports again unchanged.',
        content: { 'text/csv': text, 'text/markdown': text },
      },
      default: refused,
    },
  }),
  async (context) => {
    const request = context.req.valid('query')
    const view = await publishedRuleset(context.req.valid('param').ruleset)
    const file = exportRulings(await asOf(view, request), request)
    return context.body(file.text, 200, {
      'content-type': `${file.type}; charset=utf-8`,
      'content-disposition': `attachment; filename="${file.name}"`,
      etag: viewTag(view.head, JSON.stringify(request)),
    })
  },
)
