import type { XmlElement } from '../xml'
import { shifted } from './numbering'

/** A formula on one line, such as "(2+1)/2". It is not exact if it has a shape that one line cannot show. */
export interface Formula {
  text: string
  isExact: boolean
}

/** Elements that only hold other terms, in Word's equations and in MathML. */
const PLAIN = new Set(
  `oMath oMathPara r e num den sub sup deg box borderBox fName ins moveTo
   math mrow mstyle semantics mpadded mspace`.split(/\s+/),
)
/** Settings, deleted terms, and the TeX that a formula was made from. */
const NOT_SHOWN = /Pr$|^(del|moveFrom|annotation|annotation-xml|mphantom|bookmark\w+|proofErr)$/
const TEXT = /^(t|mi|mn|mo|mtext|ms)$/
/** The signs that MathML puts between terms and does not show, such as the times in "2x". */
const INVISIBLE = /[\u2061-\u2064]/g

/** Reads a Word equation or MathML. `before` is the text that it follows, which must not run into it. */
export function readFormula(root: XmlElement, before = ''): Formula {
  let isExact = true

  const sequence = (terms: XmlElement[]): string =>
    terms
      .filter(({ name }) => !NOT_SHOWN.test(name))
      .map(term)
      .filter(Boolean)
      .reduce(joinTerms, '')

  const term = (element: XmlElement): string => {
    const { name, children, text } = element
    if (TEXT.test(name)) return text.replace(INVISIBLE, '')
    // A wiki's `math` holds TeX, which stays as it is written.
    if (PLAIN.has(name)) return children.length > 0 ? sequence(children) : text.trim()
    const shown = children.filter((inner) => !NOT_SHOWN.test(inner.name))
    const parts = shown.map(term)
    const [first = '', second = '', third = ''] = parts
    const setting = (key: string): string | undefined =>
      children.find((inner) => inner.name === `${name}Pr`)?.children.find((inner) => inner.name === key)?.attributes.val

    if ((name === 'f' && setting('type') !== 'noBar') || name === 'mfrac') return `${grouped(first)}/${grouped(second)}`
    if (name === 'sSup' || name === 'msup') return grouped(first) + script(second, 'up')
    if (name === 'sSub' || name === 'msub') return grouped(first) + script(second, 'down')
    if (name === 'sSubSup' || name === 'msubsup') return grouped(first) + script(second, 'down') + script(third, 'up')
    if (name === 'msqrt') return `√${grouped(parts.reduce(joinTerms, ''))}`
    if (name === 'mroot') return `${script(second, 'up')}√${grouped(first)}`
    if (name === 'rad') return `${shown.length > 1 ? script(first, 'up') : ''}√${grouped(parts.at(-1) ?? '')}`
    if (name === 'func') return `${first} ${second}`
    if (name === 'd')
      return `${setting('begChr') ?? '('}${parts.join(setting('sepChr') ?? '|')}${setting('endChr') ?? ')'}`
    isExact = false
    return [name === 'nary' ? (setting('chr') ?? '∫') : '', ...parts].filter(Boolean).join(' ')
  }

  const text = term(root)
  return { text: `${runsTogether(before, text) ? ' ' : ''}${text}`, isExact }
}

/** One and a half must not become "11/2", half of D6 "1/2D6", nor six divided by a half "6÷1/2". */
function joinTerms(left: string, right: string): string {
  if (/[÷/:]\s?$/.test(left.slice(-2)) && /.\/./.test(right)) return `${left}(${right})`
  const followsFractionOrScript = /[/^_][\p{L}\p{N}]+$/u.test(left.slice(-20)) && /^[\p{L}\p{N}(]/u.test(right)
  return followsFractionOrScript || runsTogether(left, right) ? `${left} ${right}` : left + right
}

function runsTogether(left: string, right: string): boolean {
  return /[\p{L}\p{N}]$/u.test(left.slice(-1)) && /^[\p{L}\p{N}]+\//u.test(right)
}

/** A number, a letter, a word, a die such as "D6", or what is in brackets already. "2n" is a product. */
const ONE_TERM = /^([\p{N}.,]*|\p{L}|\p{L}{3,}|\d*[DW]\d+|\([^()]*\))$/u

/** Word's old equation fields: "EQ \f(1,2)". Any other than a fraction stays as it is written. */
export function readEquationField(instruction: string): Formula {
  const written = instruction.replace(/^\s*EQ\s+/i, '').trim()
  const text = written.replace(
    /\\f\(([^(),;]*)[,;]([^(),;]*)\)/gi,
    (_, above, below) => `${grouped(above)}/${grouped(below)}`,
  )
  return { text, isExact: !text.includes('\\') }
}

function grouped(text: string): string {
  return ONE_TERM.test(text.trim()) ? text.trim() : `(${text})`
}

function script(text: string, direction: 'up' | 'down'): string {
  const glyphs = shifted(text, direction)
  return glyphs !== text || text === '' ? glyphs : `${direction === 'up' ? '^' : '_'}${grouped(text)}`
}
