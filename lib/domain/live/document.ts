import { getSchema } from '@tiptap/core'
import { updateYFragment, yXmlFragmentToProsemirrorJSON } from '@tiptap/y-tiptap'
import { diffArrays } from 'diff'
import type * as Y from 'yjs'
import { canonicalJson, isEqual } from '../canonical-json'
import type { Decision } from '../mechanics/decision'
import { extensions } from '../richtext/extensions'
import { isEmpty, type RichText } from '../richtext/nodes'
import { sharedEnds } from '../text'
import { type Fields, fieldsOf, type Subject, withFields } from './fields'

// Text merges letter by letter and a list member by member. Of two choices for any other field, one wins.
const RICH = new Set(['answer', 'note'])
const PLAIN = new Set(['question', 'reason', 'title', 'text', 'oldText'])
const LISTS = new Set(['citations', 'sections', 'terms', 'links', 'constraints'])
const DECISION_LISTS = ['inputs', 'outputs', 'examples'] as const

const schema = getSchema(extensions)

/** The subject as the document has it now. That is what people typed, so it still needs validating. */
export function readSubject<Edited extends Subject>(doc: Y.Doc, subject: Edited): Edited {
  const read = ([name, stored]: [string, unknown]): [string, unknown] => {
    if (RICH.has(name)) return [name, yXmlFragmentToProsemirrorJSON(doc.getXmlFragment(name))]
    if (PLAIN.has(name)) return [name, doc.getText(name).toString()]
    if (LISTS.has(name)) return [name, doc.getArray(name).toJSON()]
    if (name === 'decision')
      return [name, Object.fromEntries(DECISION_LISTS.map((list) => [list, doc.getArray(`${name}.${list}`).toJSON()]))]
    return [name, doc.getMap('choices').has(name) ? doc.getMap('choices').get(name) : stored]
  }
  return withFields(subject, Object.fromEntries(Object.entries(fieldsOf(subject)).map(read)))
}

/** Writes the fields that differ, each by a small edit, so that what others type around it stays. */
export function writeSubject(doc: Y.Doc, before: Subject | null, after: Subject): void {
  const old: Fields = before ? fieldsOf(before) : {}
  doc.transact(() => {
    for (const [name, value] of Object.entries(fieldsOf(after))) {
      if (name in old && isEqual(old[name], value)) continue
      if (RICH.has(name)) writeRich(doc, doc.getXmlFragment(name), value as RichText)
      else if (PLAIN.has(name)) writeText(doc.getText(name), (value as string | null) ?? '')
      else if (LISTS.has(name)) writeList(doc.getArray(name), value as unknown[])
      else if (name === 'decision')
        for (const list of DECISION_LISTS) writeList(doc.getArray(`${name}.${list}`), (value as Decision)[list])
      else doc.getMap('choices').set(name, value)
    }
  })
}

/** An empty field still gets its first paragraph, so that two people who start at once type in the same one. */
function writeRich(doc: Y.Doc, fragment: Y.XmlFragment, text: RichText): void {
  const node = schema.nodeFromJSON(isEmpty(text) ? { type: 'doc', content: [{ type: 'paragraph' }] } : text)
  updateYFragment(doc, fragment, node, { mapping: new Map(), isOMark: new Map() })
}

function writeText(shared: Y.Text, text: string): void {
  const old = shared.toString()
  const { head, tail } = sharedEnds(old, text)
  shared.delete(head, old.length - head - tail)
  shared.insert(head, text.slice(head, text.length - tail))
}

function writeList(shared: Y.Array<unknown>, members: unknown[]): void {
  let at = 0
  for (const { added, removed, value } of diffArrays(shared.toJSON().map(canonicalJson), members.map(canonicalJson))) {
    if (removed) shared.delete(at, value.length)
    if (added)
      shared.insert(
        at,
        value.map((member): unknown => JSON.parse(member)),
      )
    if (!removed) at += value.length
  }
}
