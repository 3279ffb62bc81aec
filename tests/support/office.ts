import { strToU8, zipSync } from 'fflate'
import { PDFDocument, StandardFonts } from 'pdf-lib'

export const zip = (parts) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([name, text]) => [name, typeof text === 'string' ? strToU8(text) : text]),
    ),
  )

/** A workbook with one list of rows for each sheet. A cell is text, `{ days }` for a date, or `{ xml }`. */
export function workbook(sheets, merged = '') {
  const strings = []
  const cell = (value, column, row) => {
    const at = `r="${'ABCDEFGH'[column]}${row}"`
    if (value?.days) return `<c ${at} s="1"><v>${value.days}</v></c>`
    if (value?.xml) return `<c ${at} ${value.xml}</c>`
    return value ? `<c ${at} t="s"><v>${strings.push(value) - 1}</v></c>` : ''
  }
  const names = Object.keys(sheets)
  const parts = names.map((name, index) => {
    const rows = sheets[name].map(
      (cells, row) =>
        `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row + 1)).join('')}</row>`,
    )
    return [
      `xl/worksheets/s${index}.xml`,
      `<worksheet><sheetData>${rows.join('')}</sheetData><mergeCells><mergeCell ref="${merged}"/></mergeCells></worksheet>`,
    ]
  })
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="r"><sheets>${names.map((name, index) => `<sheet name="${name}" r:id="r${index}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, index) => `<Relationship Id="r${index}" Target="worksheets/s${index}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${text.replaceAll('&', '&amp;')}</t></si>`).join('')}</sst>`,
    ...Object.fromEntries(parts),
  })
}

/** Sets paragraphs on small pages with a running head and page numbers. One is text, or `{ text, size, font }`. */
export async function typeset(paragraphs, { width = 260, height = 240, gap = 8 } = {}) {
  const pdf = await PDFDocument.create()
  const fonts = {
    body: await pdf.embedFont(StandardFonts.TimesRoman),
    bold: await pdf.embedFont(StandardFonts.TimesRomanBold),
    mono: await pdf.embedFont(StandardFonts.Courier),
  }
  let page
  let y = 0
  for (const paragraph of paragraphs) {
    const { text, size = 10, font = 'body' } = typeof paragraph === 'string' ? { text: paragraph } : paragraph
    const lines = text.split('\n').flatMap((line) => {
      const wrapped = []
      for (const word of line.split(' ')) {
        const longer = `${wrapped.at(-1)} ${word}`
        if (wrapped.length > 0 && fonts[font].widthOfTextAtSize(longer, size) <= width)
          wrapped[wrapped.length - 1] = longer
        else wrapped.push(word)
      }
      return wrapped
    })
    for (const line of lines) {
      y -= size * 1.2
      if (y < 45) {
        page = pdf.addPage([width + 80, height])
        page.drawText('Kiln rulings', { x: 40, y: height - 15, size: 8, font: fonts.body })
        page.drawText(String(pdf.getPageCount()), { x: 160, y: 15, size: 8, font: fonts.body })
        y = height - 50
      }
      page.drawText(line, { x: 40, y, size, font: fonts[font] })
    }
    y -= gap
  }
  return pdf.save()
}
