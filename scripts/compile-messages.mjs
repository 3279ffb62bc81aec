// Compiles the message catalogues: each ICU message for formatting, and the type of its parameters for the compiler.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { parse, TYPE } from '@formatjs/icu-messageformat-parser'
import compile from 'icu-minify/compile'

const FOLDER = 'lib/domain/messages'

/** Every catalogue's language. English comes first, since the code is written against it. */
export const LANGUAGES = [
  ...new Set(['en', ...readdirSync(FOLDER).flatMap((name) => /^([a-z]{2,3})\.json$/.exec(name)?.[1] ?? [])]),
]

/** @returns {Record<string, string>} */
export function readCatalogue(language = 'en') {
  return JSON.parse(readFileSync(`${FOLDER}/${language}.json`, 'utf8'))
}

/**
 * Gives one language's compiled messages as JSON. One that it lacks is in English, which `check:messages` reports.
 * @param {string} language
 * @param {(code: string) => boolean} isWanted
 */
export function compileCatalogue(language, isWanted = () => true) {
  const messages = Object.entries({ ...readCatalogue(), ...readCatalogue(language) }).filter(([code]) => isWanted(code))
  return JSON.stringify(Object.fromEntries(messages.map(([code, text]) => [code, compile(text)])))
}

/**
 * Gives the source of the compiled module, without its types.
 * @param {(code: string) => boolean} [isWanted]
 */
export function compileMessages(isWanted, languages = LANGUAGES) {
  const catalogues = Object.fromEntries(languages.map((language) => [language, compileCatalogue(language, isWanted)]))
  return `export const LANGUAGES: string[] = ${JSON.stringify(LANGUAGES)}
export const CATALOGUES: Record<string, string> = ${JSON.stringify(catalogues)}\n`
}

export function writeCompiled() {
  const types = Object.entries(readCatalogue()).map(([code, text]) => {
    const params = [...paramsOf(code, text)].map(([name, type]) => `${name}: ${type}`)
    return `  '${code}': ${params.length === 0 ? 'undefined' : `{ ${params.join('; ')} }`}`
  })
  const source = `// Generated from the catalogues by scripts/compile-messages.mjs.
export interface CatalogueParams<Value, Tag> {\n${types.join('\n')}\n}\n${compileMessages()}`
  writeFileSync(`${FOLDER}/compiled.ts`, source)
}

/**
 * Gives the type of each of a message's parameters, by its name.
 * @param {string} code
 * @param {string} text
 */
export function paramsOf(code, text) {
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
  return params
}

/** @param {ReturnType<typeof parse>[number]} element */
function typeOf(element) {
  if (element.type === TYPE.tag) return 'Tag'
  if (element.type === TYPE.select) return 'true' in element.options ? 'boolean' : 'string'
  return element.type === TYPE.plural || element.type === TYPE.number ? 'number' : 'Value'
}
