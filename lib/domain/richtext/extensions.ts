import { Node } from '@tiptap/core'
import { ListItem } from '@tiptap/extension-list'
import StarterKit from '@tiptap/starter-kit'
import { isSafeHref } from './nodes'
import { pictureAt, picturePath } from './pictures'

const Mention = Node.create({
  name: 'mention',
  group: 'inline',
  inline: true,
  atom: true,
  addAttributes: () => ({
    id: {
      parseHTML: (element) => element.getAttribute('data-ruling'),
      renderHTML: ({ id }) => ({ 'data-ruling': id }),
    },
  }),
  parseHTML: () => [{ tag: 'span[data-ruling]' }],
  renderHTML: ({ node, HTMLAttributes }) => ['span', HTMLAttributes, node.attrs.id],
  renderText: ({ node }) => node.attrs.id,
})

/** Only a picture that was uploaded here is read from HTML, so pasting a web page brings none of its own. */
const DiagramNode = Node.create({
  name: 'diagram',
  group: 'inline',
  inline: true,
  atom: true,
  addAttributes: () => ({
    picture: { parseHTML: (element) => pictureAt(element.getAttribute('src') ?? '') },
    description: { parseHTML: (element) => element.getAttribute('alt') },
  }),
  parseHTML: () => [
    {
      tag: 'img[alt]:not([data-symbol])',
      getAttrs: (element) =>
        pictureAt(element.getAttribute('src') ?? '') !== undefined && element.getAttribute('alt') !== '' && null,
    },
  ],
  renderHTML: ({ node: { attrs } }) => [
    'img',
    { src: picturePath(attrs.picture), alt: attrs.description, 'data-diagram': '' },
  ],
  renderText: ({ node }) => node.attrs.description,
})

/**
 * An item may start with a list or a quote. A ruling can have one, and so can two editors' merged edits, and the editor
 * deletes from a shared document whatever its schema does not allow.
 */
const AnyListItem = ListItem.extend({ content: 'block+' })

const kit = StarterKit.configure({
  listItem: false,
  heading: false,
  horizontalRule: false,
  code: false,
  strike: false,
  underline: false,
  link: { openOnClick: false, isAllowedUri: (url) => isSafeHref(url ?? '') },
})

/** Exactly the nodes and marks that the domain accepts, so that pasted text is fitted to them, not refused. */
export const extensions = [kit, AnyListItem, Mention, DiagramNode]

/** For a shared document. Undo must take back only one's own typing, and each editor would add a closing paragraph. */
export const liveExtensions = [
  kit.configure({ undoRedo: false, trailingNode: false }),
  AnyListItem,
  Mention,
  DiagramNode,
]
