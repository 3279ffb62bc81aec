import { type ASTNode, Environment } from '@marcbachmann/cel-js'
import { type Message, msg, sentences, verbatim } from '../messages/message'
import { capitalise } from '../text'
import type { ValueType } from './values'

// CEL has no loops but its macros. Without those, bindings, maps and patterns, an expression costs one step for each node.
const FUNCTIONS = ['int', 'double', 'string']
const MATH = ['ceil', 'floor', 'round', 'abs', 'greatest', 'least']
const LIMITS = { maxAstNodes: 200, maxDepth: 30, maxListElements: 50 }

class MathExtension {}

let base: Environment | undefined

/** The part of CEL's standard math extension that games need. */
function withMath(): Environment {
  const environment = new Environment({ limits: LIMITS })
    .registerType('MathExtension', MathExtension)
    .registerConstant('math', 'MathExtension', new MathExtension())
  const add = <Kind>(signature: string, work: (a: Kind, b: Kind) => Kind): void =>
    void environment.registerFunction(`MathExtension.${signature}`, (_: unknown, a: Kind, b: Kind) => work(a, b))
  add<number>('ceil(double): double', Math.ceil)
  add<number>('floor(double): double', Math.floor)
  add<number>('round(double): double', (a) => Math.sign(a) * Math.round(Math.abs(a)))
  for (const type of ['int', 'double']) {
    add<number>(`abs(${type}): ${type}`, (a) => (a < 0 ? -a : a))
  }
  add<number>('greatest(double, double): double', Math.max)
  add<number>('least(double, double): double', Math.min)
  add<bigint>('greatest(int, int): int', (a, b) => (a - b > 0n ? a : b))
  add<bigint>('least(int, int): int', (a, b) => (a - b < 0n ? a : b))
  return environment
}

export type Compiled = { type: ValueType; run(values: Map<string, unknown>): unknown } | { fault: Message }

export function compileExpression(source: string, variables: ReadonlyMap<string, ValueType>): Compiled {
  if (source.trim() === '') return { fault: msg('mechanics.expressionMissing') }
  try {
    base ??= withMath()
    const environment = base.clone()
    for (const [name, type] of variables) environment.registerVariable(name, type)
    const run = environment.parse(source)
    const banned = bannedIn(run.ast)
    if (banned) return { fault: sentences(banned, ...hintsOn(source)) }
    const { type = '', error } = run.check()
    if (error) throw error
    return /^(int|double|bool|string)$/.test(type)
      ? { type: type as ValueType, run }
      : { fault: msg('mechanics.mustGiveNumber') }
  } catch (error) {
    return { fault: sentences(explain(error), ...hintsOn(source)) }
  }
}

export function isReserved(name: string): boolean {
  return 'fault' in compileExpression(name, new Map([[name, 'int']])) || /^(true|false)$/.test(name)
}

export function explain(error: unknown): Message {
  const { summary, message } = error as { summary?: string; message: string }
  const [firstLine = ''] = (summary ?? message).split('\n')
  const cause = `${capitalise(firstLine).replace(/\.$/, '')}.`
  if (/MathExtension\.\w+\(int\)/.test(cause)) return msg('mechanics.onlyDecimalNumber')
  const isMixed = /\bint\b/.test(cause) && /\bdouble\b/.test(cause)
  return isMixed
    ? msg('mechanics.wholeDecimalNumbers', { cause: cause.replace('MathExtension', 'math') })
    : verbatim(cause)
}

const HABITS: [sign: RegExp, hint: Message][] = [
  [/\b(and|or|not)\b/i, msg('mechanics.writeNot')],
  [/\b(if|then|else)\b/i, msg('mechanics.choiceWriteTest')],
  [/\b(max|min)\s*\(/i, msg('mechanics.writeMathGreatest')],
  [/(?<!\.)\b(ceil|floor|round|abs)\s*\(/, msg('mechanics.putMathBefore')],
  [/(?<![=!<>])=(?!=)/, msg('mechanics.writeToCompare')],
]

/** For what people bring from spreadsheets and plain English. */
function hintsOn(source: string): Message[] {
  const code = source.replace(/"[^"]*"|'[^']*'/g, '""')
  return HABITS.flatMap(([sign, hint]) => (sign.test(code) ? hint : []))
}

function bannedIn(part: unknown): Message | undefined {
  if (Array.isArray(part)) return part.map(bannedIn).find(Boolean)
  const node = part as ASTNode | null
  if (typeof node !== 'object' || !node?.op) return undefined
  if (
    (node.op === 'call' && !FUNCTIONS.includes(node.args[0])) ||
    (node.op === 'rcall' && !MATH.includes(node.args[0]))
  )
    return msg('mechanics.bannedFunction', { name: node.args[0] })
  return node.op === 'map' ? msg('mechanics.bannedMap') : bannedIn(node.args)
}
