import { postsIn, type Thread } from './post'

/** "08.03.24, 13:52:23" or "3/8/24, 1:52 PM". */
const MOMENT = String.raw`\d{1,4}[./-]\d\d?[./-]\d{2,4}\.?,? \d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?[AaPp]\.?\s?[Mm]\.?)?`
/** Android writes "MOMENT - Name: words", and iOS "[MOMENT] Name: words". The app's own notices have no name. */
const OPENING = new RegExp(String.raw`^\[?(${MOMENT})(?:\] | [-–] )(?:([^:]{1,100}): )?(.*)`)
/** The marks of writing direction that the app puts around names and attachments. */
const DIRECTION = /[\u200e\u200f\u202a-\u202e]/g

export function isWhatsApp(head: string): boolean {
  const lines = head.replace(DIRECTION, '').split('\n')
  return OPENING.test(lines[0] ?? '') && lines.some((line) => OPENING.exec(line)?.[2])
}

export function readWhatsApp(text: string): Thread {
  const posts = postsIn(text.replace(DIRECTION, ''), OPENING)
  // Some languages part hours and minutes with a dot.
  const withColons = (written: string): string => written.replace(/ \S+/, (time) => time.replace(/\.(?=\d)/g, ':'))
  return { title: '', posts: posts.map((post) => ({ ...post, written: withColons(post.written) })) }
}
