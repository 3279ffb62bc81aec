import { isEmpty } from '../richtext/nodes'
import type { Wording, WordingField } from './content'

/**
 * Lays a draft over a published wording: its lists are added, and each text that it has replaces the published one.
 * A question with no answer yet was only a way to find the ruling, so the published question then stays.
 */
export function overlay(published: Wording, draft: Wording): Wording {
  const isAnswered = !isEmpty(draft.answer)
  return {
    title: draft.title ?? published.title,
    question: isAnswered ? (draft.question ?? published.question) : published.question,
    verdict: isAnswered ? draft.verdict : published.verdict,
    answer: isAnswered ? draft.answer : published.answer,
    note: isEmpty(draft.note)
      ? published.note
      : { ...draft.note, content: [...published.note.content, ...draft.note.content] },
    citations: [...published.citations, ...draft.citations],
    sections: [...published.sections, ...draft.sections],
    terms: [...published.terms, ...draft.terms],
    links: [...published.links, ...draft.links],
    constraints: [...(published.constraints ?? []), ...(draft.constraints ?? [])],
    decision: draft.decision ?? published.decision,
    authority: published.authority,
    language: isAnswered ? draft.language : published.language,
    decided: draft.decided ?? published.decided,
  } satisfies Record<WordingField, unknown>
}
