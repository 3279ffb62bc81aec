// Writes a JSON Schema as a TypeScript type, with its descriptions as comments. It knows what Zod generates.

export interface JsonSchema {
  $ref?: string
  type?: string | string[]
  description?: string
  const?: unknown
  enum?: unknown[]
  default?: unknown
  format?: string
  anyOf?: JsonSchema[]
  oneOf?: JsonSchema[]
  allOf?: JsonSchema[]
  items?: JsonSchema | boolean
  prefixItems?: JsonSchema[]
  properties?: Record<string, JsonSchema>
  required?: string[]
  additionalProperties?: JsonSchema | boolean
}

/** `indent` is that of the line on which the type begins. A reference is written as the last part of its path. */
export function typeOf(schema: JsonSchema | boolean | undefined, indent = ''): string {
  return alternativesOf(schema, indent).join(' | ')
}

function alternativesOf(schema: JsonSchema | boolean | undefined, indent: string): string[] {
  if (typeof schema !== 'object') return ['unknown']
  if (schema.$ref) return [schema.$ref.split('/').at(-1) ?? 'unknown']
  const values = 'const' in schema ? [schema.const] : schema.enum
  if (values) return values.map((value) => JSON.stringify(value))
  const options = schema.anyOf ?? schema.oneOf
  if (options) return [...new Set(options.flatMap((option) => alternativesOf(option, indent)))]
  if (schema.allOf) return [schema.allOf.map((part) => `(${typeOf(part, indent)})`).join(' & ')]
  return [schema.type ?? 'unknown'].flat().map((type) => {
    if (type === 'object') return objectOf(schema, indent)
    if (type === 'array') return arrayOf(schema, indent)
    if (schema.format === 'binary') return 'File'
    return type === 'integer' ? 'number' : type
  })
}

function arrayOf({ items, prefixItems }: JsonSchema, indent: string): string {
  if (prefixItems) return `[${prefixItems.map((item) => typeOf(item, indent)).join(', ')}]`
  const element = alternativesOf(items, indent)
  return element.length > 1 ? `(${element.join(' | ')})[]` : `${element.join('')}[]`
}

function objectOf({ properties = {}, required = [], additionalProperties }: JsonSchema, indent: string): string {
  const inner = `${indent}  `
  const fields = Object.entries(properties).flatMap(([name, field]) => {
    const key = /^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name)
    const comment = describeField(field).replaceAll('*/', '* /')
    return [
      ...(comment ? [`/** ${comment} */`] : []),
      `${key}${required.includes(name) ? '' : '?'}: ${typeOf(field, inner)}`,
    ]
  })
  if (fields.length > 0) return `{\n${fields.map((line) => inner + line).join('\n')}\n${indent}}`
  return additionalProperties ? `Record<string, ${typeOf(additionalProperties, indent)}>` : '{}'
}

export function describeField({ description, default: fallback }: JsonSchema): string {
  return [description, fallback !== undefined && `The default is ${JSON.stringify(fallback)}.`]
    .filter(Boolean)
    .join(' ')
}
