import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { importReportSchema } from '../../domain/imports/report'
import { importFiles } from '../../server/imports/import-files'
import { answers, forMembers, router, rulesetParams } from '../router'

const file = z
  .instanceof(File, { error: 'Send each file as a part named “file”.' })
  .meta({ type: 'string', format: 'binary' })
const flag = z.enum(['true', 'false']).optional()

const form = z.strictObject({
  file: z.union([file, z.array(file)], 'Send each file as a part named “file”.'),
  kind: z.string().optional(),
  authority: z.string().optional().describe('For every entry, whatever the headings say.'),
  prefix: z.string().optional().describe('The id prefix, if the import creates the ruleset.'),
  reason: z.string().optional(),
  adopt: flag.describe('Publish without a vote. For admins, until the first council decision.'),
  dryRun: flag.describe('Report, and store nothing.'),
})

export const imports = router()

imports.openapi(
  createRoute({
    method: 'post',
    path: '/rulesets/{ruleset}/imports',
    tags: ['Importing'],
    summary: 'Import files',
    description: 'All or nothing, into one proposal unless adopted. For an admin, an unknown ruleset is created.',
    ...forMembers('multipart/form-data'),
    request: { params: rulesetParams, body: { required: true, content: { 'multipart/form-data': { schema: form } } } },
    responses: answers('What was understood, skipped and changed.', importReportSchema),
  }),
  async (context) => {
    const { file, adopt, dryRun, ...options } = context.req.valid('form')
    const files = await Promise.all(
      [file].flat().map(async (part) => ({ name: part.name, bytes: new Uint8Array(await part.arrayBuffer()) })),
    )
    const input = {
      ...context.req.valid('param'),
      ...options,
      files,
      adopt: adopt === 'true',
      dryRun: dryRun === 'true',
    }
    return context.json(await importFiles(context.get('actor'), input), 200)
  },
)
