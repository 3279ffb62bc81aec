/** A place in the ledger. */
export interface Moment {
  sequence: number
  recordedAt: string
}
