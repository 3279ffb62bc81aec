// MediaWiki's markup as HTML, line for line. Templates are not expanded, so they stay as they are written.

const HEADING = /^(={1,6})\s*(.+?)\s*\1\s*$/
/** Bold type, or a table. */
const SURE_SIGN = /(?<![\w'])'''\p{L}[^\n]{0,1000}?'''|^\{\|(?: |$)/mu
/** Beside a heading: italics, a link, a template, or a line of a numbered or defining list. */
const WEAK_SIGN = /''[^'\n]{1,500}''|\[\[[^\]\n]{1,200}\]\]|\[https?:\S+ [^\]\n]{1,200}\]|\{\{|^[#;:]/m
const LIST_TAGS: Record<string, [list: string, item: string]> = {
  '*': ['ul', 'li'],
  '#': ['ol', 'li'],
  ';': ['dl', 'dt'],
  ':': ['dl', 'dd'],
}

export function looksLikeWiki(text: string): boolean {
  const head = text.slice(0, 20_000)
  if (/\*\*\S[^\n]{0,500}\*\*|^#{2,6} .*\n\n/m.test(head) && !head.includes("'''")) return false
  return SURE_SIGN.test(head) || (/^==[^\n]{1,200}==\s*$/m.test(head) && WEAK_SIGN.test(head))
}

export function fromWiki(text: string): string {
  const source = text
    .replace(/<nowiki>([^\n]{0,2000}?)<\/nowiki>/gi, (_, kept: string) =>
      kept.replace(/[^\w\s]/gu, (sign) => `&#${sign.codePointAt(0)};`),
    )
    .replace(/<ref\b[^<>]*\/>|<\/?(?:references|nowiki|noinclude|onlyinclude)\b[^<>]*>|__[A-Z]+__/g, '')
    .replace(/<ref\b[^<>]*>/g, ' (')
    .replaceAll('</ref>', ')')
  /** The signs of the lists that are open, such as "#*". */
  let open = ''
  let isInTable = false

  const lines = source.split('\n').map((line) => {
    const signs = /^[*#;:]{1,20}/.exec(line)?.[0] ?? ''
    const lists = changeLists(open, signs)
    open = signs
    const rest = inline(line.slice(signs.length).trim())
    const heading = HEADING.exec(line.length < 500 ? line : '')
    if (signs.endsWith(';')) return lists + rest.replace(/(?<=\?)\s*:\s/, '</dt><dd>')
    if (signs) return lists + rest
    if (heading) return `${lists}<h${heading[1]?.length}>${inline(heading[2] ?? '')}</h${heading[1]?.length}>`
    if (line.startsWith('{|') || line.startsWith('|}')) {
      isInTable = line.startsWith('{|')
      return lists + (isInTable ? '<table>' : '</table>')
    }
    if (isInTable && /^[|!]/.test(rest)) return lists + tableLine(rest)
    return lists + (/^-{4,}$/.test(rest) ? '<hr>' : rest || '<p>')
  })
  return lines.join('\n')
}

/** The tags that lead from one line's lists to the next one's. */
function changeLists(from: string, to: string): string {
  const tagsOf = (sign: string | undefined): string[] => LIST_TAGS[sign ?? ''] ?? []
  let shared = 0
  while (shared < from.length && tagsOf(from[shared])[0] === tagsOf(to[shared])[0]) shared++
  const closed = [...from.slice(shared)].reverse().map((sign) => `</${tagsOf(sign)[1]}></${tagsOf(sign)[0]}>`)
  const opened = [...to.slice(shared)].map((sign) => `<${tagsOf(sign)[0]}><${tagsOf(sign)[1]}>`)
  const sibling = shared > 0 && shared === to.length ? `</${tagsOf(from[shared - 1])[1]}><${tagsOf(to.at(-1))[1]}>` : ''
  return closed.join('') + sibling + opened.join('')
}

function tableLine(line: string): string {
  if (line.startsWith('|-')) return '<tr>'
  if (line.startsWith('|+')) return `<caption>${line.slice(2)}</caption>`
  const cells = line.slice(1).split(/\|\||!!/)
  return cells.map((cell) => cell.replace(/^(?:((?:\s*\w+=(?:"[^"<>]*"|\w+))+)\s*\|)?/, '<td $1>')).join('')
}

function inline(text: string): string {
  return text
    .replace(/\[\[(?:Category|Kategorie):[^\]]{0,200}\]\]/gi, '')
    .replace(/\[\[(?:File|Image|Datei|Bild):([^\]]{1,500})\]\]/gi, (_, inner: string) => picture(inner.split('|')))
    .replace(/\[\[:?(?:[^\]|]{0,300}\|)?([^\]]{1,300})\]\]/g, '$1')
    .replace(
      /\[(https?:[^\s\]"]{1,2000})(?: ([^\]]{0,500}))?\]/g,
      (_, href, words) => `<a href="${href}">${words || href}</a>`,
    )
    .replace(/'''(.{1,5000}?)'''(?!')/g, '<b>$1</b>')
    .replace(/''(.{1,5000}?)''/g, '<i>$1</i>')
}

/** Its description is its caption or `alt`, or else the name of its file. */
function picture([file = '', ...settings]: string[]): string {
  const isLayout = (setting: string): boolean => /^(\d*x?\d+px|thumb|frame\w*|left|right|center|\w+=.*)$/.test(setting)
  const alt = settings.find((setting) => setting.startsWith('alt='))?.slice(4)
  const name = alt ?? settings.find((setting) => !isLayout(setting)) ?? file.replace(/\.\w+$/, '')
  return `<img alt="${name.replaceAll('"', '')}">`
}
