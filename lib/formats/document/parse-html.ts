import { defaultTreeAdapter, parse, type Token, type DefaultTreeAdapterTypes as Tree } from 'parse5'
import { keepWithin } from '../../domain/imports/limits'

/** Where a node stands in the source. Only an element has the offsets, which are those of its start tag. */
export interface Place {
  line: number
  tagStart?: number
  tagEnd?: number
}

const START_TAG = /<[a-z]/gi

/** Parses a page as a browser would, and refuses one that is above the limits. `placeOf` gives its nodes' places. */
export function parseWithinLimits(html: string): Tree.Document {
  // Counting takes a fraction of the time that parsing up to the limit would.
  let tags = 0
  for (const _ of html.matchAll(START_TAG)) keepWithin('elements', ++tags)

  let elements = 0
  let depth = 0
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    onItemPush() {
      keepWithin('elements', ++elements)
      keepWithin('depth', ++depth)
    },
    onItemPop(element) {
      depth--
      // An array that has grown by `push` keeps room for sixteen more.
      element.childNodes = element.childNodes.slice()
      for (const child of element.childNodes) if ('value' in child) flat(child.value)
    },
    createElement: (name, namespace, attrs) =>
      defaultTreeAdapter.createElement(
        name,
        namespace,
        attrs.map(({ name, value }) => ({ name, value: flat(value) })),
      ),

    // parse5's own locations take more memory than all the rest of the tree.
    setNodeSourceCodeLocation(node, location: Token.ElementLocation | null) {
      if (!location || placeOf(node)) return
      const { startLine: line, startTag } = location
      Object.assign(node, {
        place: startTag ? { line, tagStart: startTag.startOffset, tagEnd: startTag.endOffset } : { line },
      })
    },
    getNodeSourceCodeLocation: () => null,
  }
  // With no scripts, a forum's page has its posts in `noscript`.
  return parse(html, { sourceCodeLocationInfo: true, scriptingEnabled: false, treeAdapter })
}

export function placeOf(node: Tree.Node): Place | undefined {
  return (node as { place?: Place }).place
}

/** parse5 builds a string letter by letter, and V8 keeps it as a chain of 32 bytes a letter until it is first read. */
function flat(text: string): string {
  text.charCodeAt(0)
  return text
}
