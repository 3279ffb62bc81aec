import { z } from 'zod'
import { isEqual } from '@/lib/domain/canonical-json'
import type { FoundEdits } from '@/lib/domain/destinations/edits'
import { msg } from '@/lib/domain/messages/message'
import { fromMarkdown } from '@/lib/domain/richtext/from-markdown'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import type { Wording } from '@/lib/domain/rulings/content'
import { VERDICTS } from '@/lib/domain/rulings/content'
import { listed } from '@/lib/domain/text'
import type { EditedFile } from './edited-file'
import { isReordered } from './edited-file'

const rulingSchema = z.looseObject({
  id: z.string(),
  title: z.string().nullable().optional(),
  question: z.string().nullable(),
  verdict: z.enum(VERDICTS).nullable(),
  answer: z.looseObject({ text: z.string(), markdown: z.string() }),
})
type FileRuling = z.output<typeof rulingSchema>

const ourFile = z.looseObject({ rulings: z.array(rulingSchema).default([]) })
const theirFile = z.looseObject({ rulings: z.array(z.looseObject({ id: z.string().catch('') })).default([]) })

/** Compares our JSON files with theirs. It takes edits of a ruling's title, question, verdict and answer. */
export function findJsonEdits(files: EditedFile[]): FoundEdits {
  const found: FoundEdits = { edits: [], added: [], leftOut: [] }
  for (const { path, ours, theirs } of files) {
    const after = readFile(theirs)
    if (!after) {
      found.leftOut.push(msg('repositoryEdit.brokenJson', { path }))
      continue
    }
    const before = ourFile.parse(JSON.parse(ours))
    const fields = differingKeys({ ...before, rulings: null }, { ...after, rulings: null })
    if (fields.length > 0) found.leftOut.push(msg('repositoryEdit.fields', { place: path, fields: listed(fields) }))

    const unmatched = new Map(before.rulings.map((ruling) => [ruling.id, ruling]))
    for (const ruling of after.rulings) {
      const old = unmatched.get(ruling.id)
      unmatched.delete(ruling.id)
      const edited = rulingSchema.safeParse(ruling).data
      if (!old) found.leftOut.push(msg('repositoryEdit.addedToJson', { path }))
      else if (edited) compareRuling(old, edited, found)
      else found.leftOut.push(msg('repositoryEdit.brokenRecord', { id: old.id }))
    }
    for (const id of unmatched.keys()) found.leftOut.push(msg('repositoryEdit.removed', { id }))
    const idsOf = (rulings: { id: string }[]): string[] => rulings.map(({ id }) => id)
    if (isReordered(idsOf(before.rulings), idsOf(after.rulings)))
      found.leftOut.push(msg('repositoryEdit.order', { path }))
  }
  return found
}

function readFile(text: string): z.output<typeof theirFile> | null {
  try {
    return theirFile.parse(JSON.parse(text))
  } catch {
    return null
  }
}

function compareRuling(old: FileRuling, edited: FileRuling, found: FoundEdits): void {
  const { id } = old
  // The answer stands in the file in several forms, and an editor changes whichever they saw first.
  const forms = differingKeys(old.answer, edited.answer)
  const form = forms.find((key) => key === 'markdown') ?? forms.find((key) => key === 'text')
  const wordingIn = ({ title, question, verdict, answer }: FileRuling): Partial<Wording> => ({
    title: title || undefined,
    question,
    verdict,
    ...(form && { answer: form === 'text' ? paragraphs(answer.text.split('\n\n')) : fromMarkdown(answer.markdown) }),
  })
  const before = wordingIn(old)
  const after = wordingIn(edited)
  if (!isEqual(before, after)) found.edits.push({ id, before, after })

  const fields = [
    ...differingKeys(old, edited).filter((key) => !(key in rulingSchema.shape)),
    ...forms.filter((key) => key !== form).map((key) => `answer.${key}`),
  ]
  if (fields.length > 0) found.leftOut.push(msg('repositoryEdit.fields', { place: id, fields: listed(fields) }))
}

function differingKeys(one: Record<string, unknown>, other: Record<string, unknown>): string[] {
  return Object.keys({ ...one, ...other }).filter((key) => !isEqual(one[key], other[key]))
}
