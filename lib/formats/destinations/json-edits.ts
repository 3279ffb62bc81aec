import { z } from 'zod'
import { msg } from '@/lib/domain/messages/message'
import { Refusal } from '@/lib/domain/refusal'
import { paragraphs } from '@/lib/domain/richtext/nodes'
import { VERDICTS } from '@/lib/domain/rulings/content'
import type { changeRequestSchema } from '../../domain/council/request'

const rulingSchema = z.object({
  id: z.string(),
  question: z.string().nullable(),
  verdict: z.enum(VERDICTS).nullable(),
  answer: z.object({ text: z.string(), markdown: z.string() }),
})
const fileSchema = z.object({ rulings: z.array(rulingSchema).default([]) })

type Amendment = Extract<z.input<typeof changeRequestSchema>, { kind: 'amend' }>

/** Gives an amendment for each ruling whose question, verdict or answer differs in their copy of one of our JSON files. */
export function amendmentsIn(path: string, ours: string, theirs: string): Amendment[] {
  const before = new Map(fileSchema.parse(JSON.parse(ours)).rulings.map((ruling) => [ruling.id, ruling]))
  return readRulings(path, theirs).flatMap(({ id, question, verdict, answer }): Amendment[] => {
    const old = before.get(id)
    if (!old) return []
    const wording = {
      ...(question !== old.question && { question }),
      ...(verdict !== old.verdict && { verdict }),
      // The answer stands in the file in several forms, and an editor changes whichever they saw first.
      ...(answer.text !== old.answer.text && { answer: paragraphs(answer.text.split('\n\n')) }),
      ...(answer.markdown !== old.answer.markdown && { answer: answer.markdown }),
    }
    return Object.keys(wording).length > 0 ? [{ kind: 'amend', ruling: id, wording }] : []
  })
}

function readRulings(path: string, text: string): z.output<typeof rulingSchema>[] {
  try {
    return fileSchema.parse(JSON.parse(text)).rulings
  } catch {
    throw new Refusal('invalid', msg('destination.brokenJson', { path }))
  }
}
