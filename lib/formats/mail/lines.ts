import type { Part } from '../../domain/evidence/item'

type Kind = Part['kind']

/** A body's lines, and what each is so far taken to be. Each pass marks some of those that are still `own`. */
export interface Body {
  lines: string[]
  kinds: Kind[]
}

export const QUOTED = /^\s{0,8}>|^ ?[A-Z]{2,3}> /

export function nextFilled(lines: string[], from: number): number {
  let at = from
  while (at < lines.length && !lines[at]?.trim()) at++
  return at
}

/** The line after the last of the paragraph that goes on from here, as far as it is the sender's, within 30 lines. */
export function endOfParagraph({ lines, kinds }: Body, from: number): number {
  let at = from
  while (at < from + 30 && lines[at]?.trim() && kinds[at] === 'own') at++
  return at
}

export function gather({ lines, kinds }: Body): Part[] {
  const parts: Part[] = []
  for (const [at, line] of lines.entries()) {
    const last = parts.at(-1)
    const kind = kinds[at] ?? 'own'
    if (last && (last.kind === kind || !line.trim())) last.text += `\n${line.trimEnd()}`
    else if (line.trim()) parts.push({ kind, text: line.trimEnd() })
  }
  return parts.map(({ kind, text }) => ({ kind, text: text.trim().replace(/\n{3,}/g, '\n\n') }))
}
