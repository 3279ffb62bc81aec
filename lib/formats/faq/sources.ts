import { splitSources } from '../../domain/citations/split'
import { oneLine } from '../../domain/text'
import { type Block, cutBlock, type Span, shapeOf, textOf } from '../document/blocks'
import { typedItem } from '../document/typed'

/** A remark that someone added below the source. */
const REMARK = /(?<=\n)[^\n:/;]{0,60}\b(?:note|clarification|hinweis|anmerkung)[^\n:/;]{0,20}:\s/i
/** Titles have capitals and numbers. A line of small words with a full stop is a sentence. */
const SENTENCE = /(?<=\n)\p{Lu}\p{Ll}*[,:]?(?:\s\p{Ll}+,?){3}[^/;]{0,2000}[.!]$/u
/** A line ends on a page, and the next names another work. */
const NEXT_WORK = /(?<=\b(?:[Pp]ages?|pp?\.|Seite) ?[\d ,&–-]{0,30}\d)\n(?=\p{Lu})/gu

export function readSources(blocks: Block[]): { citations: string[]; notes: Block[] } {
  const notes: Block[] = []
  let text = ''
  for (const [index, block] of blocks.entries()) {
    const written = `${index > 0 && block.start !== 'paragraph' ? '\n' : ' '}${textOf(block)}`
    const remark = ((REMARK.exec(written) ?? SENTENCE.exec(written))?.index ?? 0) - 1
    const [cited, rest] = notes.length > 0 ? [undefined, block] : remark < 0 ? [block] : cutBlock(block, [remark])
    if (rest) notes.push(rest)
    const line = cited?.rows ? cited.raw : withAddresses(cited?.spans ?? [])
    const isOpen = block.start === 'wrap' || /[,&(]$|\[[^\]]*$/.test(text.slice(-500))
    const item = typedItem(shapeOf(cited ?? block))
    const isListed = item && (item.number === null || blocks[0]?.spans.length === 0)
    const lines = line.slice(isListed ? item.length : 0).split(NEXT_WORK)
    text += (isOpen ? ' ' : '\n') + lines.map(oneLine).join('\n')
  }
  return { citations: text.split('\n').flatMap(splitSources), notes }
}

/** A citation is plain text, so a link's address follows its words. */
function withAddresses(spans: Span[]): string {
  const addressOf = (span: Span | undefined): string | undefined =>
    span?.marks.find((mark) => mark.type === 'link')?.attrs.href
  return spans
    .map((span, index) => {
      const address = addressOf(span)
      return address && address !== addressOf(spans[index + 1]) && !address.includes(span.text.trim())
        ? `${span.text} (${address})`
        : span.text
    })
    .join('')
}
