import type { DefaultTreeAdapterTypes as Tree } from 'parse5'
import { oneLine } from '../../domain/text'
import { attribute, classesOf, elementsBelow, textWithin } from './html-style'
import { MAX_SYMBOL_NAME } from './symbols'

/** A class that names an icon: "icon-coin", "coin-icon" or "symbol_coin". The first group that matches is the name. */
const ICON_CLASS = /^(?:\w+-)?(?:icons?|symbols?|glyph|glyphicon)[-_]+([\w-]+)$|^([\w-]+)[-_](?:icon|symbol)$/i
/** Says that an element is an icon, but not which. */
const BARE_CLASS = /^(icons?|symbols?|glyph|fa[srlb]?)$/i
/** The sizes and styles of an icon, which are no names. */
const STYLE = /^(fw|sm|lg|xl|xs|\dx|solid|regular|light|small|large|inline|cost|shadow|font)$/i
/** The icons of a page's own controls. */
const CONTROL = /^(chevron|caret|angle|expand|collapse|toggle|anchor|permalink|external|spinner)\b/i
/** These may be a game's too, but not at the start of a line, or in a heading or caption. */
const ORNAMENT = /^(question|info|help|comments?|plus|minus|arrow|link|edit|add|remove)\b/i

/**
 * The name of the symbol that an element shows in place of text, such as "coin". It is empty for an icon that has no
 * name, and null for any other element and for a page's own ornaments.
 */
export function iconName(element: Tree.Element, isAtEdge: boolean): string | null {
  const name = nameOf(element)?.replaceAll('_', '-') ?? null
  return name && (CONTROL.test(name) || (isAtEdge && ORNAMENT.test(name))) ? null : name
}

/** The name of an icon whose end tag was forgotten, so that it has taken in the rest of its sentence. */
export function unclosedIconName(element: Tree.Element): string | undefined {
  const isIcon = element.tagName === 'span' && classesOf(element).some((name) => BARE_CLASS.test(name))
  if (!isIcon || !/^([.,;:?!)]| \p{Ll}+ )/u.test(textWithin(element))) return undefined
  return classesOf(element)
    .map((name) => ICON_CLASS.exec(name)?.slice(1).find(Boolean))
    .find((name) => name && !STYLE.test(name))
}

function nameOf(element: Tree.Element): string | null {
  const { tagName, childNodes } = element
  const label = ['title', 'aria-label', 'data-icon', 'data-symbol'].map((key) => attribute(element, key)).find(Boolean)
  if (tagName === 'svg')
    return (label ?? nameInDrawing(element) ?? nameInClasses(element) ?? '').slice(0, MAX_SYMBOL_NAME)
  if (childNodes.length > 1 || childNodes.some((node) => 'tagName' in node)) return null
  const text = textWithin(element).trim()
  // These fonts draw a word as its icon.
  if (classesOf(element).some((name) => name.startsWith('material-'))) return text || null
  if (!/^\p{Co}?$/u.test(text)) return null
  const isCustom = /-(icon|symbol)$|^(icon|symbol)$/.test(tagName)
  const named = isCustom ? (attribute(element, 'name') ?? attribute(element, 'type')) : undefined
  return label ?? named ?? nameInClasses(element)
}

function nameInDrawing(drawing: Tree.Element): string | undefined {
  for (const inner of elementsBelow(drawing)) {
    if (inner.tagName === 'title') return oneLine(textWithin(inner))
    if (inner.tagName === 'use') return /#(?:icon-)?([\w-]+)$/.exec(attribute(inner, 'href') ?? '')?.[1]
  }
  return undefined
}

/** One word, other than those that pages give to the empty elements of their layout. */
function isPlainName(name: string): boolean {
  return (
    /^[a-z]{3,}$/.test(name) &&
    !/^(clear|space|tab|sep|gap|break|line|indent|divider|cursor|marker|hidden|spoiler|text|icon|symbol|glyph)/.test(
      name,
    )
  )
}

function nameInClasses(element: Tree.Element): string | null {
  const classes = classesOf(element).filter(Boolean)
  const isName = (name: string | undefined): boolean => name !== undefined && !STYLE.test(name)
  // An icon font has a class of its own, and one more for each icon: "ms ms-tap".
  const inFamily = (name: string): string | undefined => {
    const family = [...classes, 'fa'].find((other) => name.startsWith(`${other}-`))
    return family && name.slice(family.length + 1)
  }
  const isIconTag = element.tagName === 'i' || classes.some((name) => BARE_CLASS.test(name))
  const names = [
    ...classes.map((name) => ICON_CLASS.exec(name)?.slice(1).find(Boolean)),
    ...(isIconTag || element.tagName === 'span' ? classes.map(inFamily) : []),
    ...(isIconTag ? classes.filter((name) => !BARE_CLASS.test(name)) : []),
    ...(element.tagName === 'span' && classes.length === 1 && !attribute(element, 'id')
      ? classes.filter(isPlainName)
      : []),
  ]
  return names.find(isName) ?? (isIconTag && classes.length > 0 ? '' : null)
}
