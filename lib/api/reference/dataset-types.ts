import { z } from 'zod'
import { changesSchema } from '../../domain/dataset/changes'
import { datasetSchema } from '../../domain/dataset/schema'
import { type JsonSchema, typeOf } from './typescript'

const ELEMENTS = {
  Ruling: 'rulings',
  Erratum: 'errata',
  Term: 'terms',
  Section: 'sections',
  Publication: 'publications',
  Authority: 'authorities',
}

/** Gives the declaration file for the dataset. It is made from the schema that checks a dataset, so the two cannot drift. */
export function datasetTypes(): string {
  const dataset = z.toJSONSchema(datasetSchema) as JsonSchema
  const changes = z.toJSONSchema(changesSchema) as JsonSchema
  const elements = Object.entries(ELEMENTS).map(
    ([name, list]) => `export type ${name} = ${typeOf(dataset.properties?.[list]?.items)}`,
  )
  const named = (properties: JsonSchema['properties'] = {}): JsonSchema['properties'] => {
    const lists = Object.entries(ELEMENTS).map(([name, list]) => [list, { ...properties[list], items: { $ref: name } }])
    return { ...properties, ...Object.fromEntries(lists) }
  }
  const { upserts } = changes.properties ?? {}
  return `${[
    '// The types of Lawspeaker’s dataset. Later versions add fields, and take none away.',
    `/** GET /api/v1/rulesets/{ruleset}/dataset */\nexport type Dataset = ${typeOf({ ...dataset, properties: named(dataset.properties) })}`,
    `/** GET /api/v1/rulesets/{ruleset}/changes, and the body of a webhook */\nexport type Changes = ${typeOf({
      ...changes,
      properties: { ...changes.properties, upserts: { ...upserts, properties: named(upserts?.properties) } },
    })}`,
    ...elements,
  ].join('\n\n')}\n`
}
