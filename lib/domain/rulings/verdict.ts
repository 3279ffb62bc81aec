import { t } from '../messages/message'
import type { RichText } from '../richtext/nodes'
import type { Verdict, Wording } from './content'
import { VERDICT_LABELS } from './labels'

/** The verdict that an import may infer: a plain Yes or No opening the answer to a single question. */
export function inferVerdict(question: string | null, answer: string): Verdict | null {
  return question === null || (question.match(/\?+/g)?.length ?? 0) > 1 ? null : plainVerdict(answer)
}

/** Reads an opening Yes or No, also in German. "No effect against…" and "No-one may…" are not verdicts. */
export function plainVerdict(text: string): Verdict | null {
  const word = /^(yes|no|ja|nein)(?:[.,;:!]|\s[-–—]\s|\s?[–—]|\n|$)/i.exec(text)?.[1]
  if (!word) return null
  return /^n/i.test(word) ? 'no' : 'yes'
}

/** The plain Yes or No that an answer opens with. It takes text as it is being typed too. */
export function openingVerdict(answer: RichText): Verdict | null {
  const firstWords = (node: { type: string; text?: string; content?: object[] }): string => {
    const children = (node.content ?? []) as (typeof node)[]
    if (node.type !== 'paragraph') return children.map(firstWords).find(Boolean) ?? ''
    return children
      .map(({ text }) => text ?? '\n')
      .join('')
      .trim()
  }
  return plainVerdict(firstWords(answer))
}

/** Says so if the verdict is Yes and the answer opens with No, or the other way round. */
export function verdictWarning({ verdict, answer }: Pick<Wording, 'verdict' | 'answer'>): string | null {
  const opening = verdict === 'yes' || verdict === 'no' ? openingVerdict(answer) : null
  if (!verdict || !opening || opening === verdict) return null
  return t('ruling.verdictButAnswer', { verdict: VERDICT_LABELS[verdict], opening: VERDICT_LABELS[opening] })
}
