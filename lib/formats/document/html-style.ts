import type { DefaultTreeAdapterTypes as Tree } from 'parse5'
import { isSafeHref, type Mark } from '../../domain/richtext/nodes'

const TAG_STYLES: Record<string, string> = {
  b: 'font-weight:bold',
  strong: 'font-weight:bold',
  i: 'font-style:italic',
  em: 'font-style:italic',
  cite: 'font-style:italic',
  s: 'text-decoration:line-through',
  del: 'text-decoration:line-through',
  strike: 'text-decoration:line-through',
  sup: 'vertical-align:super',
  sub: 'vertical-align:sub',
}

export function attribute(element: Tree.Element, name: string): string | undefined {
  return element.attrs.find((attr) => attr.name === name)?.value
}

export function classesOf(element: Tree.Element): string[] {
  return attribute(element, 'class')?.split(/\s+/) ?? []
}

export function elementsIn(parent: Tree.ParentNode): Tree.Element[] {
  return parent.childNodes.filter((node) => 'tagName' in node)
}

/** Every element below this one, in the page's order. */
export function* elementsBelow(parent: Tree.ParentNode): Generator<Tree.Element> {
  for (const element of elementsIn(parent)) {
    yield element
    yield* elementsBelow(element)
  }
}

export function textWithin(node: Tree.ChildNode): string {
  if ('value' in node) return node.value
  if (node.nodeName === 'br') return '\n'
  return 'childNodes' in node ? node.childNodes.map(textWithin).join('') : ''
}

/** An element's declarations from its tag, from the page's sheets and from its own attribute. The last one counts. */
export function styleOf(element: Tree.Element, fromSheets: [string, string][]): Map<string, string> {
  const declarationsIn = (text = ''): [string, string][] =>
    text
      .toLowerCase()
      .split(';')
      .map((declaration) => declaration.split(':').map((part) => part.trim()) as [string, string])
  const fromTag = Object.hasOwn(TAG_STYLES, element.tagName) ? TAG_STYLES[element.tagName] : ''
  return new Map([...declarationsIn(fromTag), ...fromSheets, ...declarationsIn(attribute(element, 'style'))])
}

/** The ids, classes and roles that blogs and wikis give to what surrounds an article. */
const FURNITURE =
  /(^|\s)(comments|comments-area|comment-list|sharedaddy|sidebar|toc|footer|navigation|mw-navigation|mw-editsection|headerlink)(\s|$)/

/** What a site puts around its content: menus, readers' comments, links for editing. */
export function isFurniture(element: Tree.Element): boolean {
  const { tagName, parentNode } = element
  if (tagName === 'nav' || (tagName === 'footer' && parentNode?.nodeName !== 'blockquote')) return true
  const names = ['id', 'class', 'role'].map((name) => attribute(element, name) ?? '').join(' ')
  return /^(div|section|aside|ol|ul|span|a|table)$/.test(tagName) && FURNITURE.test(names)
}

export function isStruckOut(style: Map<string, string>): boolean {
  return (style.get('text-decoration') ?? style.get('text-decoration-line'))?.includes('line-through') ?? false
}

/** Whether a browser shows nothing of it, unless a script changes that. */
export function isInvisible(element: Tree.Element, style: Map<string, string>): boolean {
  const isOff = (name: string, value: string): boolean => style.get(name)?.startsWith(value) ?? false
  return attribute(element, 'hidden') !== undefined || isOff('display', 'none') || isOff('visibility', 'hidden')
}

/** A folded box counts, unless its caption is a question: that is how pages lay out a FAQ. */
export function isHidden(element: Tree.Element, style: Map<string, string>, caption: string): boolean {
  if (element.tagName === 'details') return attribute(element, 'open') === undefined && !caption.includes('?')
  const isMarked = /(^|\s)(hidden|spoilers?)(\s|$)/.test(attribute(element, 'class') ?? '')
  return isMarked || isInvisible(element, style)
}

export function marksWithin(element: Tree.Element, style: Map<string, string>, outer: Mark[]): Mark[] {
  let marks = outer
  const set = (mark: Mark, isOn: boolean): void => {
    marks = [...marks.filter((other) => other.type !== mark.type), ...(isOn ? [mark] : [])]
  }
  const weight = style.get('font-weight')
  const slant = style.get('font-style')
  if (weight) set({ type: 'bold' }, /bold|[6-9]00/.test(weight))
  if (slant) set({ type: 'italic' }, /italic|oblique/.test(slant))
  const href = element.tagName === 'a' ? attribute(element, 'href')?.trim().replaceAll(' ', '%20') : undefined
  if (href && isSafeHref(href)) set({ type: 'link', attrs: { href } }, true)
  return marks
}
