const TOKEN =
  /\s+|(?:(?<![\p{L}\p{N}])[+\-−](?=\d))?[\p{L}\p{N}\p{M}]+(?:(?:['’]|(?<=\d)[.,](?=\d))[\p{L}\p{N}]+)*(?:(?<=\d)[+"”″%])?|./gsu

/** Words, spaces and punctuation, which join to the text again. `+1`, `5+`, `2D6`, `1.5` and `12"` stay whole. */
export function splitWords(text: string): string[] {
  return text.match(TOKEN) ?? []
}

export function isWord(token: string): boolean {
  return /[\p{L}\p{N}]/u.test(token)
}
