import { parse } from 'yaml'
import { z } from 'zod'
import { lines, parseInput, reference, requiredLine } from '../domain/input'
import { prefixSchema } from '../domain/ledger/settings'
import { fileItem } from '../domain/register/edit'
import { EMPTY_REGISTER, ITEM_SCHEMAS, type Register, type RegisterEdit } from '../domain/register/items'
import { applyEdit } from '../domain/register/lookup'
import { fromMarkdown } from '../domain/richtext/from-markdown'
import { slugify } from '../domain/text'

const items = z
  .array(z.looseObject({ id: reference.optional(), name: z.string(), introduction: z.string().optional() }))
  .default([])

const presetSchema = z.strictObject({
  title: requiredLine('label.title', 120),
  description: lines('label.description', 1000).default(''),
  prefix: prefixSchema,
  authority: reference,
  authorities: items,
  publications: items,
  terms: items,
})

export interface Preset {
  title: string
  description: string
  prefix: string
  /** The council's own authority. */
  authority: string
  register: RegisterEdit
}

export function readPreset(yaml: string): Preset {
  return toPreset(parse(yaml))
}

/** Each item passes the same checks as one that an archivist adds, and keeps the id that the preset gives it, if it gives one. */
export function toPreset(data: unknown): Preset {
  const { title, description, prefix, authority, ...lists } = parseInput(presetSchema, data)
  let register: Register = EMPTY_REGISTER
  for (const kind of ['authorities', 'publications', 'terms'] as const) {
    for (const { introduction, name, id = slugify(name), ...rest } of lists[kind]) {
      const fields = { name, ...rest }
      const input = introduction ? { ...fields, introduction: fromMarkdown(introduction) } : fields
      // Filed twice: the checks then take the sections that its aliases name as still to come.
      const filed = {
        ...parseInput(ITEM_SCHEMAS[kind], input),
        id,
        position: register[kind].size + 1,
        mergedInto: null,
      }
      register = applyEdit(register, { [kind]: [fileItem(applyEdit(register, { [kind]: [filed] }), kind, id, input)] })
    }
  }
  const edit: RegisterEdit = {
    authorities: [...register.authorities.values()],
    publications: [...register.publications.values()],
    terms: [...register.terms.values()],
  }
  return { title, description, prefix, authority, register: edit }
}
