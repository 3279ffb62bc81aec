const TAGS = /\[(\/?)(b|i|s|u|size|color|colour|font|center|quote|q|list|\*|url|spoiler)(?:=([^\]\n]{0,2000}))?\]/gi
const ELEMENTS: Record<string, string> = {
  b: 'b',
  i: 'i',
  s: 's',
  quote: 'blockquote',
  q: 'blockquote',
  list: 'ul',
  '*': 'li',
}

export function looksLikeBbcode(text: string): boolean {
  return /\[(b|i|url)(=[^\]\n]{0,500})?\][^\n]{1,2000}?\[\/\1\]/i.test(text.slice(0, 20_000))
}

/** A forum's markup as HTML that Markdown can hold, line for line. */
export function fromBbcode(text: string): string {
  return text.replace(TAGS, (_, slash: string, tag: string, value = '') => {
    const name = tag.toLowerCase()
    if (name === 'url') return slash ? '</a>' : `<a href="${value.replaceAll('"', '')}">`
    if (name === 'spoiler') return slash ? '</span>' : '<span class="spoiler">'
    return ELEMENTS[name] ? `<${slash}${ELEMENTS[name]}>` : ''
  })
}
