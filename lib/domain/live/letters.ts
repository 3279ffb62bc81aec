import * as Y from 'yjs'

/** One character of a shared document, or one mention or line break. */
export interface Letter {
  /** Who wrote it and when, as Yjs counts. Together they are its id. */
  client: number
  clock: number
  text: string
  item: Y.Item
}

export function letterId({ client, clock }: Pick<Letter, 'client' | 'clock'>): string {
  return `${client}:${clock}`
}

/**
 * The letters within a shared text, paragraph, list or row, in reading order. Deleted ones are among them only until
 * the transaction that deletes them has ended. Yjs has no public way to give ids, so this walks its linked items.
 */
// biome-ignore lint/suspicious/noExplicitAny: Yjs gives each shared type an event type of its own.
export function lettersIn(shared: Y.AbstractType<any>): Letter[] {
  const items = shared instanceof Y.Map ? [...shared._map.values()] : []
  for (let item = shared._start; item; item = item.right) items.push(item)
  return items.flatMap((item) => {
    const { client, clock } = item.id
    const { content } = item
    if (content instanceof Y.ContentString)
      return content.str.split('').map((text, offset) => ({ client, clock: clock + offset, text, item }))
    if (!(content instanceof Y.ContentType)) return []
    const { type } = content
    if (!(type instanceof Y.XmlElement) || !['mention', 'hardBreak'].includes(type.nodeName)) return lettersIn(type)
    const text = type.nodeName === 'mention' ? String(type._map.get('id')?.content.getContent()[0] ?? '') : '\n'
    return [{ client, clock, text, item }]
  })
}

/** The field that an item stands in. */
export function fieldOf(item: Y.Item): string {
  const parent = item.parent as Y.AbstractType<unknown>
  return parent._item ? fieldOf(parent._item) : Y.findRootTypeKey(parent)
}

export function deleteLetters(letters: Letter[], transaction: Y.Transaction): void {
  for (const { client, clock } of letters) {
    const id = Y.createID(client, clock)
    Y.getItemCleanEnd(transaction, transaction.doc.store, id)
    Y.getItemCleanStart(transaction, id).delete(transaction)
  }
}
