import { z } from 'zod'
import { type Choices, choicesSchema } from '../../domain/imports/choices'
import { importReportSchema } from '../../domain/imports/report'
import { parseInput } from '../../domain/input'
import { msg } from '../../domain/messages/message'
import { invalid } from '../../domain/refusal'
import { runJob } from '../../server/jobs/run-job'
import { fileParts, readParts } from '../file-parts'
import { answers, forMembers, router, rulesetParams } from '../router'

const flag = z.enum(['true', 'false']).optional()

const form = z.strictObject({
  file: fileParts,
  kind: z.string().optional(),
  authority: z.string().optional().describe('For every entry, whatever the headings say.'),
  prefix: z.string().optional().describe('The id prefix, if the import creates the ruleset.'),
  private: flag.describe('If the import creates the ruleset, only its members see it until an admin publishes it.'),
  reason: z.string().optional(),
  choices: z.string().optional().describe('JSON of the schema ImportChoices: dates, columns and other corrections.'),
  adopt: flag.describe('Publish without a vote. For admins, until the first council decision.'),
  noTerms: flag.describe('Of catalogues: add no terms for the things that rulings name.'),
  dryRun: flag.describe('Report, and store nothing.'),
})

function readChoices(json = '{}'): Choices {
  try {
    return parseInput(choicesSchema, JSON.parse(json))
  } catch (error) {
    throw error instanceof SyntaxError ? invalid('choices', msg('api.partChoicesNot')) : error
  }
}

export const imports = router()

imports.openAPIRegistry.registerComponent(
  'schemas',
  'ImportChoices',
  z.toJSONSchema(choicesSchema, { io: 'input' }) as object,
)

imports.openapi(
  {
    method: 'post',
    path: '/rulesets/{ruleset}/imports',
    tags: ['Importing'],
    summary: 'Import files',
    description: 'All or nothing, into one proposal unless adopted. For an admin, an unknown ruleset is created.',
    ...forMembers('multipart/form-data'),
    request: { params: rulesetParams, body: { required: true, content: { 'multipart/form-data': { schema: form } } } },
    responses: answers('What was understood, skipped and changed.', importReportSchema),
  },
  async (context) => {
    const { file, adopt, dryRun, noTerms, choices, private: isPrivate, ...options } = context.req.valid('form')
    const files = await readParts(file)
    const input = {
      ...readChoices(choices),
      ...context.req.valid('param'),
      ...options,
      files,
      adopt: adopt === 'true',
      dryRun: dryRun === 'true',
      noTerms: noTerms === 'true',
      isPrivate: isPrivate === 'true',
    }
    return context.json(await runJob('import', context.get('actor'), input), 200)
  },
)
