import { say } from '@/lib/domain/messages/message'
import { toMarkdown } from '@/lib/domain/richtext/markdown'
import { openFile, openText } from '@/lib/formats/open-file'
import { readFile } from '@/lib/formats/read-file'

/** A reading with its messages in words. */
const inWords = (reading) => ({
  ...reading,
  skipped: reading.skipped.map((passage) => ({ ...passage, reason: say(passage.reason) })),
  warnings: reading.warnings.map((warning) => ({ ...warning, message: say(warning.message) })),
  ...(reading.problem && { problem: say(reading.problem) }),
})

export const readText = (text, options = {}, extension = '') =>
  inWords(readFile(openText(text, extension), { authorities: [], ...options }))

export const readBytes = async (bytes, name = 'file', options = {}) =>
  inWords(readFile(await openFile(name, Buffer.from(bytes)), { authorities: [], ...options }))

/** What a reading says, without where it says it. */
export function gist({ entries, problem }) {
  if (problem) throw new Error(problem)
  return entries.map(({ section, question, answer, citations, note, decided }) => ({
    section,
    question,
    answer: toMarkdown(answer),
    citations,
    ...(note && { note: toMarkdown(note) }),
    ...(decided && { decided }),
  }))
}
