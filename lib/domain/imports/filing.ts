import { sectionKey } from './names'
import type { RegisterDraft } from './register-draft'

/** Leads from a file's headings to sections. */
export class Filing {
  /** Paths of headings that turned out to mean a section with another name or place. */
  private readonly learned = new Map<string, string>()

  constructor(private readonly draft: RegisterDraft) {}

  /** Gives the id of the section. Undefined if there is none yet, or the path is empty. */
  find(path: string[]): string | undefined {
    const { id, depth } = this.walk(path)
    return (depth === path.length && id) || undefined
  }

  /** Like `find`, but it creates the sections that are missing. */
  file(path: string[]): string | undefined {
    let { id, depth } = this.walk(path)
    for (const heading of path.slice(depth)) id = this.draft.file('sections', heading, { parent: id })
    return id ?? undefined
  }

  /** The rulings under these headings stand in that section. If it has the last heading's name, the same goes for its parent. */
  learn(path: string[], id: string): void {
    const section = this.draft.item('sections', id)
    if (!section || path.length === 0 || this.find(path)) return
    this.learned.set(pathKey(path), section.id)
    if (section.parent && sectionKey(section.name) === sectionKey(path.at(-1) ?? ''))
      this.learn(path.slice(0, -1), section.parent)
  }

  /** The deepest section on the path that exists, and how many headings lead to it. */
  private walk(path: string[]): { id: string | null; depth: number } {
    if (path.length === 0) return { id: null, depth: 0 }
    const learned = this.learned.get(pathKey(path))
    if (learned) return { id: learned, depth: path.length }
    const above = this.walk(path.slice(0, -1))
    const id =
      above.depth === path.length - 1
        ? this.draft.findInAnyLanguage('sections', path.at(-1) ?? '', above.id)
        : undefined
    return id ? { id, depth: path.length } : above
  }
}

export function pathKey(path: string[]): string {
  return path.map(sectionKey).join('/')
}
