import type { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler'

/** Unicode has no character here, so every font draws its box for a missing one. */
const NO_CHARACTER = '\u{10fffd}'

/** A page for each character, so that each glyph can be told from the others. */
const PROBE = `#set page(width: 2em, height: 2em, margin: 0pt)
#set text(font: "Libertinus Serif")
#for letter in json(bytes(sys.inputs.letters)) { page[#letter] }`

/** Each page of the picture starts with its white ground. */
const PAGE_START = '<path class="typst-shape" fill="#ffffff"'

/** The characters of a text that no font of the compiler's has. */
export function missingLetters(compiler: NodeCompiler, text: string): string[] {
  const letters = [...new Set(text.match(/[^ -ÿ\s\p{Default_Ignorable_Code_Point}]/gu))]
  if (letters.length === 0) return []
  const svg = compiler.plainSvg({
    mainFileContent: PROBE,
    inputs: { letters: JSON.stringify([NO_CHARACTER, ...letters]) },
  })
  const [, reference = '', ...pages] = svg.slice(0, svg.indexOf('<defs')).split(PAGE_START)
  const box = /href="#\w+"/.exec(reference)?.[0]
  if (!box || pages.length !== letters.length) throw new Error('The fonts could not be checked.')
  return letters.filter((_, place) => pages[place]?.includes(box))
}
