import { compress } from 'hono/compress'
import { z } from 'zod'
import { exportForTranslator } from '@/lib/server/published/export'
import { zodError } from '../../domain/input'
import { requestPdf } from '../../server/jobs/request-pdf'
import { runJob } from '../../server/jobs/run-job'
import { readerBuild } from '../../server/published/assets'
import { exportForBuilder } from '../../server/published/builder'
import { exportRulings } from '../../server/published/export'
import { asOf, whenSchema } from '../../server/published/past'
import { copyText } from '../../server/published/print'
import { asOfForDownload } from '../../server/published/releases'
import { inLanguageAsked, languageQuery } from '../language'
import { forAnyone, originOf, rulesetFor, viewTag } from '../public-read'
import { answers, answersWithFile, forMembers, router, rulesetParams } from '../router'

const query = whenSchema.extend(languageQuery.shape).extend({
  format: z
    .enum(
      ['csv', 'markdown', 'html', 'pdf', 'battlescribe', 'battlescribe-links', 'xliff', 'translation-csv'],
      zodError('api.formatMustCsv'),
    )
    .default('csv'),
  authority: z.string().optional().describe('Only the rulings of this authority.'),
  section: z.string().optional().describe('Of a PDF or a translator’s file: only this section, by its id or name.'),
  separator: z
    .enum(['comma', 'semicolon'], zodError('api.separatorMustComma'))
    .optional()
    .describe('Of CSV. German and Swiss Excel expect a semicolon.'),
})

const FILE_TYPES = [
  'text/csv',
  'text/markdown',
  'text/html',
  'application/pdf',
  'application/xml',
  'application/xliff+xml',
]

export const exportRoutes = router()

exportRoutes.openapi(
  {
    method: 'get',
    path: '/rulesets/{ruleset}/export',
    tags: ['Reading'],
    summary: 'Download the rulings as CSV, Markdown, HTML, PDF, an army builder’s library or a translator’s file',
    ...forAnyone,
    request: { params: rulesetParams, query },
    responses: answersWithFile('A file. CSV, Markdown and HTML import again unchanged.', ...FILE_TYPES),
  },
  async (context) => {
    const { format, ...request } = context.req.valid('query')
    const view = await rulesetFor(context, context.req.valid('param').ruleset)

    if (format === 'pdf') {
      const { name, bytes } = await inLanguageAsked(view, request.language, () => requestPdf(view, request))
      return context.body(bytes, 200, {
        'content-type': 'application/pdf',
        'content-disposition': `inline; filename="${name}"`,
      })
    }
    const origin = originOf(context)
    const file = await inLanguageAsked(view, request.language, async () => {
      const shown = await asOfForDownload(view, request)
      if (format === 'csv' || format === 'markdown' || format === 'html')
        return exportRulings(shown, { ...request, format, origin })
      if (format === 'xliff' || format === 'translation-csv') return exportForTranslator(shown, { ...request, format })
      return exportForBuilder(view, shown, { ...request, format })
    })
    return context.body(file.text, 200, {
      'content-type': `${file.type}; charset=utf-8`,
      'content-disposition': `attachment; filename="${file.name}"`,
      etag: viewTag(view.head, JSON.stringify([format, request, origin])),
    })
  },
)

exportRoutes.openapi(
  {
    method: 'get',
    path: '/rulesets/{ruleset}/site',
    tags: ['Reading'],
    summary: 'Download a static copy of the public pages',
    ...forMembers(),
    request: { params: rulesetParams, query: whenSchema.extend(languageQuery.shape) },
    responses: answersWithFile('A zip.', 'application/zip'),
  },
  async ({ req, get, body }) => {
    const { name, bytes } = await runJob('site', get('actor'), { ...req.valid('query'), ...req.valid('param') })
    return body(bytes, 200, {
      'content-type': 'application/zip',
      'content-disposition': `attachment; filename="${name}"`,
    })
  },
)

exportRoutes.openapi(
  {
    method: 'get',
    path: '/rulesets/{ruleset}/copy',
    tags: ['Reading'],
    summary: 'Download what this site’s own app saves for reading offline',
    description: 'Its shape changes from build to build. Other programs read the dataset.',
    ...forAnyone,
    middleware: [compress(), ...forAnyone.middleware],
    request: { params: rulesetParams, query: whenSchema.pick({ event: true }) },
    responses: answers('The copy.', z.unknown()),
  },
  async (context) => {
    const latest = await rulesetFor(context, context.req.valid('param').ruleset)
    const { event } = context.req.valid('query')
    const headers = {
      'content-type': 'application/json',
      'x-reader': await readerBuild(),
      etag: viewTag(latest.head, `copy ${event}`),
    }
    return context.body(copyText(await asOf(latest, { event })), 200, headers) as never
  },
)
