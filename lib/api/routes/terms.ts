import { z } from '@hono/zod-openapi'
import { erratumInLanguage, rulingInLanguage, termInLanguage } from '@/lib/domain/dataset/in-language'
import { datasetErratum, datasetRuling, datasetTerm } from '../../domain/dataset/build'
import { datasetRulingSchema, datasetSchema } from '../../domain/dataset/schema'
import { msg } from '../../domain/messages/message'
import { invalid, Refusal } from '../../domain/refusal'
import { picturePath } from '../../domain/richtext/pictures'
import { termWithId } from '../../domain/terms/find-term'
import { rulingsOnTerm } from '../../domain/terms/recognise'
import { errataByTerm } from '../../domain/terms/term-errata'
import { uploadPicture } from '../../server/pictures/upload-picture'
import { asOf, whenSchema } from '../../server/published/past'
import { excludeMatch, excludeMatchSchema } from '../../server/register/exclude-match'
import { fileParts, readParts } from '../file-parts'
import { languageQuery } from '../language'
import { forAnyone, rulesetFor } from '../public-read'
import { answers, done, forMembers, router, rulesetParams } from '../router'
import { writesOn } from '../writes'

const { shape } = datasetSchema
const termAnswer = z.object({
  term: shape.terms.element,
  errata: shape.errata,
  rulings: z
    .array(datasetRulingSchema)
    .describe('Current rulings: those filed under it, then those that ask about it, then the others.'),
})

export const terms = router()
const addWrite = writesOn(terms, 'Terms')

terms.openapi(
  {
    method: 'get',
    tags: ['Reading'],
    ...forAnyone,
    path: '/rulesets/{ruleset}/terms/{id}',
    summary: 'Read a term with its errata and rulings',
    request: {
      params: rulesetParams.extend({ id: z.string().describe('Its id, or one of the game’s own.') }),
      query: whenSchema.extend(languageQuery.shape),
    },
    responses: answers('Elements of the dataset’s lists.', termAnswer),
  },
  async (context) => {
    const { ruleset, id } = context.req.valid('param')
    const view = await asOf(await rulesetFor(context, ruleset), context.req.valid('query'))
    const term = termWithId(view.register, id)
    if (!term) throw new Refusal('not-found', msg('api.rulesetNoId', { kind: 'term', id }))
    const { about, mentioning } = rulingsOnTerm(view, term)
    const { language } = context.req.valid('query')
    const errata = (errataByTerm(view).get(term) ?? []).map((erratum) =>
      erratumInLanguage(datasetErratum(view, erratum), language),
    )
    const rulings = [...about, ...mentioning].map((ruling) => rulingInLanguage(datasetRuling(view, ruling), language))
    return context.json({ term: termInLanguage(view, datasetTerm(view, term), language), errata, rulings }, 200)
  },
)

terms.openapi(
  {
    method: 'post',
    tags: ['Terms'],
    ...forMembers('multipart/form-data'),
    path: '/rulesets/{ruleset}/pictures',
    summary: 'Upload a diagram',
    description: 'Write it into an answer as ![what it shows](ADDRESS). Only members see it until that is published.',
    request: {
      params: rulesetParams,
      body: { required: true, content: { 'multipart/form-data': { schema: z.strictObject({ file: fileParts }) } } },
    },
    responses: answers('Stored, with no metadata.', z.object({ picture: z.string(), address: z.string() })),
  },
  async ({ req, get, json }) => {
    const [file, ...others] = await readParts(req.valid('form').file)
    if (!file || others.length > 0) throw invalid('file', msg('ruling.chooseOnePicture'))
    const { picture } = await uploadPicture(get('actor'), {
      ...req.valid('param'),
      use: 'diagram',
      bytes: file.bytes,
    })
    return json({ picture, address: picturePath(picture) }, 200)
  },
)

addWrite({
  path: '/rulesets/{ruleset}/terms/exclusions',
  summary: 'Say that a ruling which has a term’s name is not about that term',
  input: excludeMatchSchema,
  responses: answers('Done.', done),
  run: excludeMatch,
})
