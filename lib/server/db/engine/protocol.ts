// The little of PostgreSQL's wire protocol that the engine's server reads or writes itself.
// See https://www.postgresql.org/docs/current/protocol-message-formats.html

/** A message is a type byte, then a length that counts itself. A client's very first has no type byte. */
const LENGTH_BYTES = 4

/** After a Query or a Sync, the client waits for an answer. */
const ENDS_REQUEST = new Set([...Buffer.from('QS')])

export const ASK_FOR_PASSWORD = message('R', int32(3))
export const WELCOME = Buffer.concat([message('R', int32(0)), message('Z', Buffer.from('I'))])
export const ROLLBACK = message('Q', Buffer.from('ROLLBACK\0'))

export function passwordMessage(password: string): Buffer {
  return message('p', Buffer.from(`${password}\0`))
}

/** An error that ends the connection. `code` is an SQLSTATE. */
export function fatalError(code: string, text: string): Buffer {
  return message('E', Buffer.from(`SFATAL\0C${code}\0M${text}\0\0`))
}

/** Collects the bytes that a client sends, and cuts them into whole messages. */
export class MessageReader {
  private chunks: Buffer[] = []
  private typeBytes = 0
  /** How many bytes wait for the rest of their message. */
  waiting = 0

  /** Gives the messages that this chunk completes. */
  read(chunk: Buffer): Buffer[] {
    const messages: Buffer[] = []
    this.chunks.push(chunk)
    this.waiting += chunk.length
    while (this.waiting >= this.typeBytes + LENGTH_BYTES) {
      const length = Buffer.concat(this.chunks, this.typeBytes + LENGTH_BYTES).readUInt32BE(this.typeBytes)
      const size = this.typeBytes + Math.max(length, LENGTH_BYTES)
      if (this.waiting < size) break
      const bytes = this.chunks.length > 1 ? Buffer.concat(this.chunks) : (this.chunks[0] as Buffer)
      messages.push(bytes.subarray(0, size))
      this.chunks = bytes.length > size ? [bytes.subarray(size)] : []
      this.waiting -= size
      this.typeBytes = 1
    }
    return messages
  }
}

export function endsRequest([type = 0]: Buffer): boolean {
  return ENDS_REQUEST.has(type)
}

function message(type: string, body: Buffer): Buffer {
  return Buffer.concat([Buffer.from(type), int32(LENGTH_BYTES + body.length), body])
}

function int32(value: number): Buffer {
  const bytes = Buffer.alloc(LENGTH_BYTES)
  bytes.writeUInt32BE(value)
  return bytes
}
