import { z } from 'zod'
import { t } from '../messages/message'
import { toPlainText } from '../richtext/plain-text'
import { VERDICTS } from '../rulings/content'
import type { Briefing, Finding } from './briefing'

const finding = z.object({
  id: z.string().describe('The ruling behind it.'),
  message: z.string(),
  roster: z.int().describe('An index in "rosters".'),
})

export const briefingReportSchema = z.object({
  rosters: z.array(z.object({ name: z.string(), armies: z.array(z.string()) })),
  rulings: z.array(
    z.object({
      id: z.string(),
      because: z.array(z.string()).describe('The units that brought it up, or the army.'),
      terms: z.array(z.string()).describe('The ids of the terms by which they did.'),
      bothArmies: z.boolean(),
      question: z.string().nullable(),
      verdict: z.enum(VERDICTS).nullable(),
      answer: z.string(),
    }),
  ),
  houseRules: z
    .array(z.object({ id: z.string(), question: z.string().nullable(), answer: z.string() }))
    .describe('The event’s other house rules.'),
  violations: z.array(finding),
  unchecked: z.array(finding).describe('The list checks that could not be made, and why.'),
  checked: z.int().describe('How many rulings have list checks.'),
  warnings: z.array(z.string()),
  note: z.string(),
})

export type BriefingReport = z.output<typeof briefingReportSchema>

export function reportBriefing(briefing: Briefing): BriefingReport {
  const { rosters, rulings, houseRules, violations, unchecked, checked, warnings } = briefing
  const plain = ({ ruling, message, roster }: Finding): z.output<typeof finding> => ({ id: ruling.id, message, roster })
  return {
    rosters,
    rulings: rulings.map(({ ruling: { id, content }, because, terms, involvesBoth }) => ({
      id,
      because: [...new Set(because.flat())],
      terms: terms.map((term) => term.id),
      bothArmies: involvesBoth,
      question: content.question,
      verdict: content.verdict,
      answer: toPlainText(content.answer),
    })),
    houseRules: houseRules.map(({ id, content }) => ({
      id,
      question: content.question,
      answer: toPlainText(content.answer),
    })),
    violations: violations.map(plain),
    unchecked: unchecked.map(plain),
    checked,
    warnings,
    note: t('briefing.generalRulings'),
  }
}
