import type { DefaultTreeAdapterTypes as Tree } from 'parse5'
import { keepWithin } from '../../domain/imports/limits'
import { memoise } from '../../domain/memoise'
import { oneLine } from '../../domain/text'
import { attribute, elementsBelow, textWithin } from './html-style'

/** The anchors that pandoc, Word, LibreOffice, Google Docs and wikis give to notes. */
const NOTE_ANCHOR = /^(?:user-content-)?(?:fn[:-]?|_ftn|_edn|ftnt|sd(?:foot|end)note|footnote-?|cite_note-)(?!ref)/i
const WAY_BACK = /ref|anc$/i

/** A page's footnotes: the text for each link to one, and the elements that hold them. */
export function findFootnotes(page: Tree.Document): { texts: Map<Tree.Element, string>; holders: Set<Tree.Element> } {
  const links: [Tree.Element, string][] = []
  const anchors = new Map<string, Tree.Element>()
  for (const element of elementsBelow(page)) {
    const anchor = attribute(element, 'id') ?? attribute(element, 'name') ?? ''
    if (NOTE_ANCHOR.test(anchor)) anchors.set(anchor, element)
    const target = targetOf(element)
    if (NOTE_ANCHOR.test(target) && !WAY_BACK.test(target)) links.push([element, target])
  }

  const texts = new Map<Tree.Element, string>()
  const holders = new Set<Tree.Element>()
  const textOfNote = memoise((holder: Tree.Element) => oneLine(noteText(holder)))
  let added = 0
  for (const [link, target] of links) {
    const anchor = anchors.get(target)
    const holder = anchor?.tagName === 'a' ? anchor.parentNode : anchor
    if (!holder || !('tagName' in holder) || !/^(p|li|div|aside)$/.test(holder.tagName)) continue
    const text = textOfNote(holder)
    added += text.length
    keepWithin('unpacked', added)
    texts.set(link, text)
    holders.add(holder)
  }
  return { texts, holders }
}

function targetOf(element: Tree.Element): string {
  return (element.tagName === 'a' && /^#(.+)/.exec(attribute(element, 'href') ?? '')?.[1]) || ''
}

function noteText(node: Tree.ChildNode): string {
  if (!('tagName' in node)) return textWithin(node)
  if (WAY_BACK.test(targetOf(node))) return ''
  return node.childNodes.map(noteText).join('') + (/^(p|br)$/.test(node.tagName) ? ' ' : '')
}
