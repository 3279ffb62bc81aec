/** One of our files in a repository: as we wrote it, and as it is now. */
export interface EditedFile {
  path: string
  ours: string
  theirs: string
}

/** Whether the members that both lists have stand in another order. */
export function isReordered(before: string[], after: string[]): boolean {
  const common = (list: string[], other: Set<string>): string =>
    [...new Set(list)].filter((key) => other.has(key)).join('\n')
  return common(before, new Set(after)) !== common(after, new Set(before))
}
