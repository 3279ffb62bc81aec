// Checks that the words of pages are in the catalogue, that it has nothing else, and that every language has it all.
// See docs/development/contributing.md.
import { readFileSync } from 'node:fs'
import { relative } from 'node:path'
import ts from 'typescript'
import { LANGUAGES, paramsOf, readCatalogue } from './compile-messages.mjs'

/** The attributes that people read or hear. */
const WORDED_ATTRIBUTE = /^(label|title|hint|placeholder|alt|aria-label|submit|confirm|empty)$/
/** The groups of messages that only the command line shows. */
const COMMAND_LINE_CODE = /^(cli|startup)\./
const SOURCE_PATH = /^(app|components|lib)\/(?!.*(generated|compiled))/

const catalogue = readCatalogue()
const { fileNames, options } = ts.parseJsonConfigFileContent(
  JSON.parse(readFileSync('tsconfig.json', 'utf8')),
  ts.sys,
  '.',
)
const program = ts.createProgram(fileNames, options)
const checker = program.getTypeChecker()
const sources = program.getSourceFiles().filter(({ fileName }) => SOURCE_PATH.test(relative('.', fileName)))

/** @type {string[]} */
const faults = []
const used = new Set()
/** The fixed starts of codes that are put together, such as "verdict." in `verdict.${verdict}`. */
const usedPrefixes = new Set()

for (const source of sources) {
  /** @param {ts.Node} node */
  const visit = (node) => {
    if (ts.isStringLiteral(node)) used.add(node.text)
    if (ts.isTemplateHead(node) && /^\w+\./.test(node.text)) usedPrefixes.add(node.text)
    if (ts.isStringLiteral(node) && /^\w+\.$/.test(node.text)) usedPrefixes.add(node.text)
    const fault = faultIn(node)
    if (fault)
      faults.push(
        `${relative('.', source.fileName)}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1} ${fault}`,
      )
    node.forEachChild(visit)
  }
  visit(source)
}

for (const [code, text] of Object.entries(catalogue)) {
  if (!used.has(code.replace(/\.hint$/, '')) && ![...usedPrefixes].some((prefix) => code.startsWith(prefix)))
    faults.push(`${code} is not used.`)
  if (/--[a-z]/.test(text) && !COMMAND_LINE_CODE.test(code))
    faults.push(`${code} names a flag. Put that in lib/cli/hints.ts.`)
}

for (const language of LANGUAGES.slice(1)) {
  const translated = readCatalogue(language)
  for (const code of Object.keys({ ...catalogue, ...translated })) {
    const fault = faultInTranslation(code, catalogue[code], translated[code])
    if (fault) faults.push(`${language}.json: ${code} ${fault}`)
  }
}

console.log(
  faults.join('\n') || `All ${Object.keys(catalogue).length} messages are in order in: ${LANGUAGES.join(', ')}.`,
)
process.exitCode = faults.length > 0 ? 1 : 0

/**
 * @param {string} code
 * @param {string | undefined} english
 * @param {string | undefined} text
 */
function faultInTranslation(code, english, text) {
  if (english === undefined) return 'is not used.'
  if (text === undefined || (text === '' && english !== '')) return 'is missing.'
  const given = paramsOf(code, english)
  const taken = paramsOf(code, text)
  // A parameter that English counts or chooses by can be shown plainly, but not the other way round.
  const fits = (/** @type {string} */ name) =>
    given.get(name) === taken.get(name) ||
    (taken.get(name) === 'Value' && /^(number|string)$/.test(given.get(name) ?? ''))
  const misfits = [...new Set([...given.keys(), ...taken.keys()])].filter((name) => !fits(name))
  return misfits.length > 0 ? `differs from English in: ${misfits.join(', ')}.` : null
}

/** @param {ts.Node} node */
function faultIn(node) {
  const isPageText =
    (ts.isJsxText(node) && !/^<(code|kbd)\b/.test(node.parent.getText())) ||
    (ts.isStringLiteral(node) && ts.isJsxAttribute(node.parent) && WORDED_ATTRIBUTE.test(node.parent.name.getText()))
  if (isPageText && /\p{L}{2}/u.test(node.text.replace('Lawspeaker', '')))
    return 'has words that are not in the catalogue.'
  const isWording = ts.isCallExpression(node) && /^(t|say|rich)$/.test(node.expression.getText())
  if (isWording && !ts.findAncestor(node, ts.isFunctionLike))
    return 'words a message as the module loads, before its reader is known.'
  if (isMadeAString(node)) return 'puts a message into a string. Use `say`, or make it a parameter.'
  return null
}

/**
 * The compiler lets any object into a template or a `join`, where it reads "[object Object]".
 * @param {ts.Node} node
 */
function isMadeAString(node) {
  const isJoin = ts.isPropertyAccessExpression(node) && node.name.text === 'join'
  if (!isJoin && !ts.isTemplateSpan(node)) return false
  const type = checker.getTypeAtLocation(node.expression)
  const value = isJoin ? type.getNumberIndexType() : type
  return (value?.isUnion() ? value.types : [value]).some((part) => part?.symbol?.name === 'Message')
}
