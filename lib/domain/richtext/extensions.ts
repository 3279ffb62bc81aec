import { Node } from '@tiptap/core'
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

const kit = StarterKit.configure({
  heading: false,
  horizontalRule: false,
  code: false,
  strike: false,
  underline: false,
  link: { openOnClick: false, isAllowedUri: (url) => isSafeHref(url ?? '') },
})

/** Exactly the nodes and marks that the domain accepts, so that pasted text is fitted to them, not refused. */
export const extensions = [kit, Mention]

/** For a shared document. Undo must take back only one's own typing, and each editor would add a closing paragraph. */
export const liveExtensions = [kit.configure({ undoRedo: false, trailingNode: false }), Mention]
