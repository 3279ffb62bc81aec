import { postsIn, type Thread } from './post'

/** "08.03.24, 13:52:23" or "3/8/24, 1:52 PM". */
const MOMENT = String.raw`\d{1,4}[./-]\d\d?[./-]\d{2,4}\.?,? \d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?[AaPp]\.?\s?[Mm]\.?| (?:vor|nach)m\.)?`
/** Android writes "MOMENT - Name: words", and iOS "[MOMENT] Name: words". The app's own notices have no name. */
const OPENING = new RegExp(
  String.raw`^\[?(?<written>${MOMENT})(?:\] | [-–] )(?:(?<author>[^:"“„]{1,100}): )?(?<words>.*)`,
)
/** The marks of writing direction that the app puts around names and attachments. */
const DIRECTION = /[\u200e\u200f\u202a-\u202e]/g

function tidy(text: string): string {
  return text.replace(DIRECTION, '').replaceAll('\u00a0', ' ')
}

export function isWhatsApp(head: string): boolean {
  const lines = tidy(head).split('\n')
  return OPENING.test(lines[0] ?? '') && lines.some((line) => OPENING.exec(line)?.groups?.author)
}

export function readWhatsApp(text: string): Thread {
  const posts = postsIn(tidy(text), OPENING)
  // Some languages part hours and minutes with a dot.
  const withColons = (written: string): string =>
    written
      .replace('vorm.', 'am')
      .replace('nachm.', 'pm')
      .replace(/ \S+/, (time) => time.replace(/\.(?=\d)/g, ':'))
  return { title: '', posts: posts.map((post) => ({ ...post, written: withColons(post.written) })) }
}
