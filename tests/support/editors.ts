import { Editor } from '@tiptap/core'
import { initProseMirrorDoc, updateYFragment } from '@tiptap/y-tiptap'
import * as Y from 'yjs'
import { mergeUpdate, signEdits } from '@/lib/domain/live/displaced'
import { DOCUMENT_OPTIONS, readForEditing, writeDraftPart } from '@/lib/domain/live/document'
import { recordMoves } from '@/lib/domain/live/moves'
import { dismissOffer, readDisplaced } from '@/lib/domain/live/offers'
import { putBack } from '@/lib/domain/live/put-back'
import { liveExtensions } from '@/lib/domain/richtext/extensions'
import { readDraft } from '@/lib/server/drafting/read-draft'
import { storeDocument } from '@/lib/server/live/store-document'

/** The editor with no screen. Its commands are those of the toolbar and the keys. */
const editor = new Editor({
  element: null,
  extensions: liveExtensions,
  content: { type: 'doc', content: [{ type: 'paragraph' }] },
})

/** One person's copy of a change of a draft, set up as their browser does. It is offline until it syncs. */
export async function openEditor(person, name, clientID = undefined) {
  const doc = new Y.Doc(DOCUMENT_OPTIONS)
  if (clientID) doc.clientID = clientID
  signEdits(doc, person.id)
  recordMoves(doc)
  const { ruleset, proposal, key } = name
  const { change } = (await readDraft(person, { ruleset, proposal })).changes.find((item) => item.change.key === key)
  const read = () => readForEditing(doc, change)
  const pull = async () => mergeUpdate(doc, (await storeDocument(name, null, [])).state, 'server')
  const push = () => {
    queued.length = 0
    return storeDocument(name, Y.encodeStateAsUpdate(doc), [person.id])
  }
  await pull()
  const queued = []
  doc.on('update', (update, origin) => origin !== 'server' && queued.push(update))

  return {
    doc,
    read,
    pull,
    push,
    /** As on reconnecting, when the browser hears from the server before it speaks. */
    async sync() {
      await pull()
      mergeUpdate(doc, (await push()).state, 'server')
    },
    /** As after a longer break, when the socket first sends each edit that it had queued, one by one. */
    async replay() {
      const served = new Y.Doc(DOCUMENT_OPTIONS)
      Y.applyUpdate(served, (await storeDocument(name, null, [])).state)
      for (const update of queued.splice(0)) mergeUpdate(served, update)
      await storeDocument(name, Y.encodeStateAsUpdate(served), [person.id])
    },
    /** Sets fields of the wording, given what it has now. */
    edit(fields) {
      const before = read()
      writeDraftPart(doc, before, { ...before, wording: { ...before.wording, ...fields(before.wording) } })
    },
    /** Runs the editor's commands on a rich text, and writes the result to the document as the editor's binding does. */
    rich(field, work) {
      const fragment = doc.getXmlFragment(field)
      const { doc: node, meta } = initProseMirrorDoc(fragment, editor.schema)
      editor.view.dispatch(editor.state.tr.replaceWith(0, editor.state.doc.content.size, node.content))
      work(editor)
      doc.transact(() => updateYFragment(doc, fragment, editor.state.doc, meta))
    },
    offers: () => readDisplaced(doc).filter((words) => (words.person ?? person.id) === person.id),
    putBack: (words) => putBack(doc, words),
    letGo: (words) => dismissOffer(doc, words),
  }
}

/** Types into a rich text key by key, from the position that `placeIn` finds in the editor. */
export function typeKeys(copy, field, placeIn, text) {
  let at
  for (const key of text)
    copy.rich(field, (tiptap) => {
      at ??= placeIn(tiptap)
      tiptap.view.dispatch(tiptap.state.tr.insertText(key, at++))
    })
}

/** The position just after these words, or with `side` 0 just before them. */
export function positionOf({ state }, words, side = 1) {
  let found
  state.doc.descendants((node, at) => {
    if (node.isText && node.text.includes(words)) found ??= at + node.text.indexOf(words) + side * words.length
  })
  return found
}
