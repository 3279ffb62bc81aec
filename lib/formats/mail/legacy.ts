import iconv from 'iconv-lite'

// What mailers did before MIME and UTF-8 settled, and the parser leaves as it is.

/** A file that stands in the text between "begin 644 name" and "end". */
export function takeUuencoded(body: string): { body: string; files: { name: string; bytes: Uint8Array }[] } {
  const files: { name: string; bytes: Uint8Array }[] = []
  const rest = body.replace(
    /^begin [0-7]{3,4} (.{1,200})\n((?:[ -`]{0,90}\n)+?)end *$/gm,
    (_, name: string, lines: string) => {
      const decoded = lines.split('\n').map((line) => {
        const [length = 0, ...digits] = [...line].map((character) => (character.charCodeAt(0) - 32) & 63)
        return Buffer.from(
          digits
            .map((digit) => BASE64[digit])
            .join('')
            .padEnd(Math.ceil(length / 3) * 4, 'A'),
          'base64',
        ).subarray(0, length)
      })
      files.push({ name: name.trim(), bytes: Buffer.concat(decoded) })
      return ''
    },
  )
  return { body: rest, files }
}

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'

export function fromEnriched(text: string): string {
  const pieces = text.replace(/<param>[^<]*<\/param>/gi, '').split(/<\/?excerpt>/i)
  return pieces
    .map((piece, at) => (at % 2 === 1 ? piece.trim().replace(/^/gm, '> ') : piece))
    .join('\n')
    .replace(/<<|<\/?[a-z-]{1,60}>/gi, (tag) => (tag === '<<' ? '<' : ''))
}

export function fromUtf7(text: string): string {
  return iconv.decode(Buffer.from(text), 'utf-7')
}
