// Compiles the message catalogue: each ICU message for formatting, and the type of its parameters for the compiler.
import { readFileSync, writeFileSync } from 'node:fs'
import { parse, TYPE } from '@formatjs/icu-messageformat-parser'
import compile from 'icu-minify/compile'

const CATALOGUE = 'lib/domain/messages/en.json'
const COMPILED = 'lib/domain/messages/compiled.ts'

/** @returns {Record<string, string>} */
export function readCatalogue() {
  return JSON.parse(readFileSync(CATALOGUE, 'utf8'))
}

/**
 * Gives the source of the compiled module.
 * @param {(code: string) => boolean} isWanted
 */
export function compileMessages(isWanted = () => true) {
  const messages = Object.entries(readCatalogue()).filter(([code]) => isWanted(code))
  const types = messages.map(([code, text]) => `  '${code}': ${paramsType(code, text)}`)
  const compiled = Object.fromEntries(messages.map(([code, text]) => [code, compile(text)]))
  return `// Generated from en.json by scripts/compile-messages.mjs.
export interface CatalogueParams<Value, Tag> {\n${types.join('\n')}\n}
export const COMPILED: Record<string, unknown> = JSON.parse(${JSON.stringify(JSON.stringify(compiled))})\n`
}

export function writeCompiled() {
  writeFileSync(COMPILED, compileMessages())
}

/**
 * @param {string} code
 * @param {string} text
 */
function paramsType(code, text) {
  /** @type {Map<string, string>} */
  const params = new Map()
  /** @param {ReturnType<typeof parse>} elements */
  const visit = (elements) => {
    for (const element of elements) {
      if (element.type === TYPE.literal || element.type === TYPE.pound) continue
      const type = typeOf(element)
      if (type !== 'Value' || !params.has(element.value)) params.set(element.value, type)
      if ('children' in element) visit(element.children)
      if ('options' in element) for (const option of Object.values(element.options)) visit(option.value)
    }
  }
  try {
    visit(parse(text))
  } catch (error) {
    throw new Error(`The message ${code} is not valid ICU: ${text}`, { cause: error })
  }
  return params.size === 0 ? 'undefined' : `{ ${[...params].map(([name, type]) => `${name}: ${type}`).join('; ')} }`
}

/** @param {ReturnType<typeof parse>[number]} element */
function typeOf(element) {
  if (element.type === TYPE.tag) return 'Tag'
  if (element.type === TYPE.select) return 'true' in element.options ? 'boolean' : 'string'
  return element.type === TYPE.plural || element.type === TYPE.number ? 'number' : 'Value'
}
