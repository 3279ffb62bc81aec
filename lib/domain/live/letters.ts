import * as Y from 'yjs'
import { RICH_FIELDS } from './fields'

/** One character of a shared document, or one mention or line break. */
export interface Letter {
  /** Who wrote it and when, as Yjs counts. Together they are its id. */
  client: number
  clock: number
  /** Empty for a deleted one, once the transaction that deleted it has ended. Its place and id remain. */
  text: string
  item: Y.Item
}

export function letterId({ client, clock }: Pick<Letter, 'client' | 'clock'>): string {
  return `${client}:${clock}`
}

/**
 * The letters within a shared text, paragraph, list or row, in reading order, deleted ones too. Yjs has no public way
 * to give ids, so this walks its linked items.
 */
// biome-ignore lint/suspicious/noExplicitAny: Yjs gives each shared type an event type of its own.
export function lettersIn(shared: Y.AbstractType<any>): Letter[] {
  const items = shared instanceof Y.Map ? [...shared._map.values()] : []
  for (let item = shared._start; item; item = item.right) items.push(item)
  return items.flatMap((item) => {
    const { client, clock } = item.id
    const { content } = item
    if (content instanceof Y.ContentString || content instanceof Y.ContentDeleted) {
      const text = content instanceof Y.ContentString ? content.str : ''
      const letterAt = (offset: number): Letter => ({ client, clock: clock + offset, text: text.charAt(offset), item })
      return Array.from({ length: item.length }, (_, offset) => letterAt(offset))
    }
    if (!(content instanceof Y.ContentType)) return []
    const { type } = content
    if (!(type instanceof Y.XmlElement) || !['mention', 'diagram', 'hardBreak'].includes(type.nodeName))
      return lettersIn(type)
    const words = type._map.get(type.nodeName === 'mention' ? 'id' : 'description')
    const text = type.nodeName === 'hardBreak' ? '\n' : String(words?.content.getContent()[0] ?? '')
    return [{ client, clock, text, item }]
  })
}

/** The letters of the rich texts, deleted ones too. */
export function richLetters(doc: Y.Doc): Letter[] {
  return RICH_FIELDS.flatMap((field) => lettersIn(doc.getXmlFragment(field)))
}

export function textOfLetters(letters: { text: string }[]): string {
  return letters.map(({ text }) => text).join('')
}

export function isStanding({ item }: Letter): boolean {
  return !item.deleted
}

/** The paragraph that a letter or an item stands in, or its text if that is a row's. Null if it stands in neither. */
export function lineOf({ item }: Pick<Letter, 'item'>): Y.Item | null {
  const parent = item.parent as Y.AbstractType<unknown>
  if (parent instanceof Y.XmlText) return (parent.parent as Y.XmlElement)._item
  const isParagraph = parent instanceof Y.XmlElement && ['paragraph', 'codeBlock'].includes(parent.nodeName)
  return isParagraph || parent instanceof Y.Text ? parent._item : null
}

export function lettersOfLine(line: Y.Item): Letter[] {
  return lettersIn((line.content as Y.ContentType).type)
}

/** The field that an item stands in. */
export function fieldOf(item: Y.Item): string {
  const parent = item.parent as Y.AbstractType<unknown>
  return parent._item ? fieldOf(parent._item) : Y.findRootTypeKey(parent)
}

/** Deletes letters. That splits their items, so letters that were listed before it are out of date afterwards. */
export function deleteLetters(letters: Letter[], transaction: Y.Transaction): void {
  for (const { client, clock } of letters) {
    const id = Y.createID(client, clock)
    Y.getItemCleanEnd(transaction, transaction.doc.store, id)
    Y.getItemCleanStart(transaction, id).delete(transaction)
  }
}
