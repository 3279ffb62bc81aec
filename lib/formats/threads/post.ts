/** One message of a chat or a forum, as its file has it. */
export interface Post {
  line: number
  author: string
  /** Its date and time, as they are written. Empty if the file has none. */
  written: string
  text: string
  /** The id that its site gave it. */
  id?: string
}

export interface Thread {
  /** Empty if the file has none. */
  title: string
  posts: Post[]
}

/** Cuts a chat's text at each line that `opening` matches. Its groups are `written`, `author` and any first `words`. */
export function postsIn(text: string, opening: RegExp): Post[] {
  const posts: Post[] = []
  for (const [index, line] of text.split('\n').entries()) {
    const { written, author = '', words = '' } = opening.exec(line)?.groups ?? {}
    const last = posts.at(-1)
    if (written) posts.push({ line: index + 1, author, written, text: words })
    else if (last) last.text += `\n${line}`
  }
  return posts
}
