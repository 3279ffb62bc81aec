import { getSchema } from '@tiptap/core'
import { updateYFragment, yXmlFragmentToProsemirrorJSON } from '@tiptap/y-tiptap'
import * as Y from 'yjs'
import { isEqual } from '../canonical-json'
import { type Constraint, withType } from '../mechanics/constraint'
import type { DecisionLogic } from '../mechanics/decision'
import { extensions } from '../richtext/extensions'
import { isEmpty, type RichText } from '../richtext/nodes'
import { fieldsWhere } from '../rulings/fields'
import { type DraftPart, type Fields, fieldsOf, liveKindOf, withFields } from './fields'
import { type Row, readRows, readSet, upgradeRows, writeRows, writeSet } from './lists'
import { writeText } from './plain-text'
import { ROW_ID, rowIdOf } from './row-id'

const DECISION_LISTS = ['inputs', 'outputs', 'examples'] as const
const ROWS = [...fieldsWhere(({ live }) => live === 'rows'), ...DECISION_LISTS.map((list) => `decision.${list}`)]

const schema = getSchema(extensions)

/**
 * For every copy of a shared document. A deleted paragraph or row loses its text but stays as an empty shell, so that
 * words which are typed into it later can still be traced to their field.
 */
export const DOCUMENT_OPTIONS = {
  gc: true,
  gcFilter: (item?: Y.Item): boolean => !(item?.content instanceof Y.ContentType),
}

/** The subject as the document has it now, as plain data. That is what people typed, so it still needs validating. */
export function readDraftPart<Edited extends DraftPart>(doc: Y.Doc, subject: Edited): Edited {
  return JSON.parse(JSON.stringify(readForEditing(doc, subject)))
}

/** Like `readDraftPart`, but each row of a list keeps its id. */
export function readForEditing<Edited extends DraftPart>(doc: Y.Doc, subject: Edited): Edited {
  const read = (name: string, stored: unknown): unknown => {
    switch (liveKindOf(name)) {
      case 'rich-text':
        return yXmlFragmentToProsemirrorJSON(doc.getXmlFragment(name))
      case 'plain-text':
        return doc.getText(name).toString()
      case 'set':
        return readSet(doc.getArray(name))
      case 'rows':
        return readRows(doc.getArray(name)).map((row) => (name === 'constraints' ? fitConstraint(row) : row))
      case 'decision':
        return Object.fromEntries(DECISION_LISTS.map((list) => [list, readRows(doc.getArray(`${name}.${list}`))]))
      case 'choice':
        return doc.getMap('choices').has(name) ? doc.getMap('choices').get(name) : stored
    }
  }
  const fields = Object.entries(fieldsOf(subject)).map(([name, stored]) => [name, read(name, stored)])
  return withFields(subject, Object.fromEntries(fields))
}

/** Writes the fields that differ, each by a small edit, so that what others type around it stays. */
export function writeDraftPart(doc: Y.Doc, before: DraftPart | null, after: DraftPart): void {
  const old: Fields = before ? fieldsOf(before) : {}
  doc.transact(() => {
    for (const [name, value] of Object.entries(fieldsOf(after))) {
      if (name in old && isEqual(old[name], value)) continue
      const kind = liveKindOf(name)
      if (kind === 'rich-text') writeRich(doc, doc.getXmlFragment(name), value as RichText)
      else if (kind === 'plain-text') writeText(doc.getText(name), (value as string | null) ?? '')
      else if (kind === 'set') writeSet(doc.getArray(name), value as unknown[])
      else if (kind === 'rows') writeRows(doc.getArray(name), value as Row[])
      else if (kind === 'decision')
        for (const list of DECISION_LISTS) writeRows(doc.getArray(`${name}.${list}`), (value as DecisionLogic)[list])
      else doc.getMap('choices').set(name, value)
    }
  })
}

/** Brings a document that an older release stored into today's form. Only the server does this, under its lock. */
export function upgradeDocument(doc: Y.Doc): void {
  for (const name of ROWS) upgradeRows(doc.getArray(name))
}

/** An empty field still gets its first paragraph, so that two people who start at once type in the same one. */
function writeRich(doc: Y.Doc, fragment: Y.XmlFragment, text: RichText): void {
  const node = schema.nodeFromJSON(isEmpty(text) ? { type: 'doc', content: [{ type: 'paragraph' }] } : text)
  updateYFragment(doc, fragment, node, { mapping: new Map(), isOMark: new Map() })
}

/** One editor can change a list check's kind while another sets a field of the old kind. It has its own kind's alone. */
function fitConstraint(row: Row): Row {
  const fields = Object.entries(withType(row.type as Constraint['type']))
  return { ...Object.fromEntries(fields.map(([name, blank]) => [name, row[name] ?? blank])), [ROW_ID]: rowIdOf(row) }
}
