import type { Skipped } from '../../domain/imports/entry'
import { MAX_IMPORT_BYTES, TOO_LARGE } from '../../domain/imports/limits'
import type { PlacedEntry } from '../../domain/imports/match'
import type { View } from '../../domain/ledger/view'
import { Refusal, refusingAt } from '../../domain/refusal'
import { liveItems, requireAuthority } from '../../domain/register/lookup'
import { decodeText } from '../../formats/decode-text'
import { readFaq } from '../../formats/faq/read-faq'

export const MAX_FILES = 50

export interface ReadFile {
  name: string
  entries: PlacedEntry[]
  skipped: Skipped[]
}

/** An entry belongs to the authority that was asked for, else to the one its heading names, else to the council's own. */
export function readFiles(view: View, files: { name: string; bytes: Uint8Array }[], authority?: string): ReadFile[] {
  if (files.reduce((size, file) => size + file.bytes.byteLength, 0) > MAX_IMPORT_BYTES)
    throw new Refusal('too-large', TOO_LARGE)
  const { register } = view
  const chosen = authority ? requireAuthority(register, authority).id : null
  const own = requireAuthority(register, view.settings.authority).id

  return files.map(({ name, bytes }) =>
    refusingAt(`Cannot import ${name}.`, () => {
      const text = decodeText(bytes)
      if (text.trim() === '') throw new Refusal('invalid', 'It is empty.')
      const { entries, skipped } = readFaq(text, liveItems(register.authorities))
      if (entries.length === 0) throw new Refusal('invalid', whyNoEntries(skipped))
      const placed = entries.map((entry) => ({ ...entry, file: name, authority: chosen ?? entry.authority ?? own }))
      return { name, entries: placed, skipped }
    }),
  )
}

function whyNoEntries(skipped: Skipped[]): string {
  const question = skipped.find(({ text }) => /^\W*q(uestion)?\W{0,3}:/i.test(text))
  if (question) return `The question at line ${question.line} has no line that starts “Ruling:”, and nor has any other.`
  return 'It has no entries. An entry is a line that starts “Q:”, then one that starts “Ruling:”, then perhaps “Source:”.'
}
