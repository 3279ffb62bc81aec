import { deserialize, serialize } from 'node:v8'
import { type Db, db } from '../db/installation'
import { PIECE_BYTES } from '../db/large-values'
import { discarded } from '../garbage'

/** Stores what a job needs to be started again. V8's format holds files as they are, and later versions of Node read it. */
export async function storeInput(tx: Db, jobId: string, input: unknown): Promise<void> {
  const whole = serialize(input)
  for (let position = 0; position * PIECE_BYTES < whole.length; position++) {
    const bytes = new Uint8Array(whole.subarray(position * PIECE_BYTES, (position + 1) * PIECE_BYTES))
    await tx.jobPiece.create({ data: { jobId, position, bytes }, select: { position: true } })
    discarded(bytes.length)
  }
}

export async function loadInput<Input>(jobId: string): Promise<Input> {
  const pieces: Uint8Array[] = []
  for (;;) {
    const piece = await db().jobPiece.findUnique({ where: { jobId_position: { jobId, position: pieces.length } } })
    if (!piece) return deserialize(Buffer.concat(pieces))
    pieces.push(piece.bytes)
  }
}
