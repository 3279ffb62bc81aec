import { compile, type Options } from 'css-select'
import type { Atrule, CssNode, Rule as CssRule, Selector } from 'css-tree'
import generate from 'css-tree/generator'
import parse from 'css-tree/parser'
import type { DefaultTreeAdapterTypes as Tree } from 'parse5'
import { attribute, classesOf, elementsIn, textWithin } from './html-style'

/** An element itself, or the text that a sheet puts before or after it. */
type Target = 'element' | 'before' | 'after'

interface Rule {
  target: Target
  matches: (element: Tree.Element) => boolean
  specificity: number
  order: number
  declarations: [property: string, value: string][]
}

/** The properties that can change what a text says or stresses. */
const TELLING =
  /^(display|visibility|text-decoration(-line)?|vertical-align|font-(weight|style|family)|list-style(-type)?|content)$/
/** Conditions that do not hold on an ordinary wide screen. */
const OTHER_MEDIA = /^(only )?(print|speech)[^,]*$|max-(device-)?width|prefers-/i
/** Only so many rules are kept for one class, id or tag, which bounds the work for each element. */
const MAX_RULES = 100

const ADAPTER: Options<Tree.Node, Tree.Element>['adapter'] = {
  isTag: (node): node is Tree.Element => 'tagName' in node,
  getAttributeValue: attribute,
  hasAttrib: (element, name) => attribute(element, name) !== undefined,
  getName: ({ tagName }) => tagName,
  getParent: ({ parentNode }) => parentNode,
  getChildren: (node) => ('childNodes' in node ? node.childNodes : []),
  getSiblings: (node) => ('parentNode' in node && node.parentNode ? node.parentNode.childNodes : [node]),
  getText: (node) => ('parentNode' in node ? textWithin(node) : ''),
  removeSubsets: (nodes) => nodes,
}

/**
 * The style sheets within a page. A rule counts if its selector names a class or an id, and goes only by an element and its
 * ancestors. One for bare tags styles a whole site, and says nothing about a passage, unless it is for numbered lists.
 */
export class StyleSheets {
  /** By the last id, class or tag of their selectors. */
  private readonly rules = new Map<string, Rule[]>()
  private count = 0

  add(css: string): void {
    this.addWithin(parse(css, { parseAtrulePrelude: false }))
  }

  /** The declarations that apply, with the one that wins last. */
  declarationsFor(element: Tree.Element, target: Target = 'element'): Rule['declarations'] {
    if (this.count === 0) return []
    const keys = [element.tagName, `#${attribute(element, 'id')}`, ...classesOf(element).map((name) => `.${name}`)]
    return keys
      .flatMap((key) => this.rules.get(key) ?? [])
      .filter((rule) => rule.target === target && rule.matches(element))
      .sort((a, b) => a.specificity - b.specificity || a.order - b.order)
      .flatMap(({ declarations }) => declarations)
  }

  /** The text that is shown before or after an element, if it has a letter, a digit or a sign of arithmetic or of a unit. */
  addedText(element: Tree.Element, target: 'before' | 'after'): string {
    const text = new Map(this.declarationsFor(element, target)).get('content') ?? ''
    const isInches = target === 'after' && /^["”]$/.test(text) && /\d$/.test(textWithin(element))
    return isInches || /[\p{L}\p{N}+−±×÷≤≥%°′″-]/u.test(text) ? text : ''
  }

  /** How a list counts, in the terms of its `type` attribute. Google Docs draws its own counter before each item. */
  listType(list: Tree.Element, style: Map<string, string>): string {
    const [item] = elementsIn(list)
    const drawn = item && new Map(this.declarationsFor(item, 'before')).get('list-style-type')
    const named = [drawn, style.get('list-style-type'), style.get('list-style')].join(' ')
    const [name, letterCase, kind] = /(lower|upper)-(alpha|latin|roman)|decimal/.exec(named) ?? []
    if (!name) return attribute(list, 'type') ?? '1'
    const type = kind ? (kind === 'roman' ? 'i' : 'a') : '1'
    return letterCase === 'upper' ? type.toUpperCase() : type
  }

  private addWithin(parent: CssNode | null): void {
    if (parent?.type !== 'StyleSheet' && parent?.type !== 'Block') return
    for (const node of parent.children) {
      if (node.type === 'Rule') this.addRule(node)
      else if (node.type === 'Atrule' && holdsOnScreen(node)) this.addWithin(node.block)
    }
  }

  private addRule({ prelude, block }: CssRule): void {
    const declarations = block.children.toArray().flatMap(declarationOf)
    if (declarations.length === 0 || prelude.type !== 'SelectorList') return
    for (const selector of prelude.children) {
      const read = selector.type === 'Selector' ? readSelector(selector) : null
      if (!read) continue
      const { key, ...rule } = read
      const earlier = this.rules.get(key)?.slice(1 - MAX_RULES) ?? []
      this.rules.set(key, [...earlier, { ...rule, declarations, order: this.count++ }])
    }
  }
}

function holdsOnScreen({ name, prelude }: Atrule): boolean {
  return name === 'media' ? !OTHER_MEDIA.test(prelude ? generate(prelude) : '') : /^(layer|supports)$/.test(name)
}

function declarationOf(node: CssNode): Rule['declarations'] {
  if (node.type !== 'Declaration' || !TELLING.test(node.property.toLowerCase())) return []
  const property = node.property.toLowerCase()
  if (property !== 'content') return [[property, generate(node.value).toLowerCase()]]
  const parts = node.value.type === 'Value' ? node.value.children.toArray() : []
  const counter = parts.find((part) => part.type === 'Function' && part.name === 'counter')
  if (counter) return [['list-style-type', generate(counter)]]
  return [[property, parts.map((part) => (part.type === 'String' ? part.value : '')).join('')]]
}

/** What each part of a selector adds to its specificity. */
const WEIGHTS: Record<string, number> = {
  IdSelector: 10_000,
  ClassSelector: 100,
  AttributeSelector: 100,
  TypeSelector: 1,
}
const PREFIXES: Record<string, string> = { IdSelector: '#', ClassSelector: '.', TypeSelector: '' }

function readSelector({
  children,
}: Selector): (Pick<Rule, 'target' | 'matches' | 'specificity'> & { key: string }) | null {
  const all = children.toArray()
  const written = all.map((part) => generate(part))
  const target = (/^::?(before|after)$/.exec(written.at(-1) ?? '')?.[1] ?? 'element') as Target
  const parts = target === 'element' ? all : all.slice(0, -1)
  const isFollowed = (part: CssNode): boolean =>
    part.type === 'Combinator' ? /^[ >]$/.test(part.name) : part.type in WEIGHTS
  const last = parts.findLast(({ type }) => type !== 'AttributeSelector')
  const specificity = parts.reduce((sum, { type }) => sum + (WEIGHTS[type] ?? 0), 0)
  const isNamed = written.at(-1) === 'ol' || parts.some(({ type }) => type === 'ClassSelector' || type === 'IdSelector')
  if (!isNamed || !parts.every(isFollowed) || !last || !(last.type in PREFIXES) || !('name' in last)) return null
  const name = String(last.name)
  try {
    const matches = compile(written.slice(0, parts.length).join(''), { adapter: ADAPTER })
    return {
      key: last.type === 'TypeSelector' ? name.toLowerCase() : PREFIXES[last.type] + name,
      target,
      matches,
      specificity,
    }
  } catch {
    // A browser ignores a selector that it does not understand, too.
    return null
  }
}
