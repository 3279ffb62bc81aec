import { Node } from '@tiptap/core'
import { ListItem } from '@tiptap/extension-list'
import StarterKit from '@tiptap/starter-kit'
import { isSafeHref } from './nodes'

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
export const extensions = [kit, AnyListItem, Mention]

/** For a shared document. Undo must take back only one's own typing, and each editor would add a closing paragraph. */
export const liveExtensions = [kit.configure({ undoRedo: false, trailingNode: false }), AnyListItem, Mention]
