/** In Typst. It draws a `Book`, in the fonts that the compiler carries. */
export const TEMPLATE = String.raw`
#let book = json(bytes(sys.inputs.book))
#let accent = rgb("#1d3f6b")
#let muted = rgb("#555049")
#let tones = (yes: rgb("#1d5a35"), no: rgb("#8f2120"))

#set document(title: book.title + " – " + book.scope)
#set text(font: "Libertinus Serif", size: 10pt, lang: book.labels.language, hyphenate: true)
#set par(justify: true, leading: 0.52em, spacing: 0.7em)
#set list(indent: 0.2em, spacing: 0.55em)
#set enum(indent: 0.2em, spacing: 0.55em)
#set smartquote(enabled: false)
#set page(paper: "a4", margin: (x: 17mm, top: 22mm, bottom: 20mm), footer: context {
  set text(size: 8.5pt, fill: muted)
  [#book.title · #book.edition #h(1fr) #book.labels.page #counter(page).display() #book.labels.of #counter(page).final().first()]
})
#set columns(gutter: 7mm)

#let small(body, ..style) = { set par(justify: false); text(size: 8.3pt, fill: muted, ..style, body) }
#let symbols = book.symbols.fold((:), (all, symbol) => all + (("[" + symbol.name + "]"): symbol))
// Compiled once: a pattern for each entry takes a gigabyte in a book of 10,000.
#let symbol-pattern = regex("\[[\w-]+\]")
#let with-symbols(body) = {
  if symbols.len() == 0 { return body }
  show symbol-pattern: it => {
    let symbol = symbols.at(lower(it.text), default: none)
    if symbol == none { it } else { box(baseline: 15%, image("/" + symbol.picture, height: 0.95em, alt: symbol.name)) }
  }
  body
}

#let inline(node) = {
  if node.type == "diagram" {
    let picture = image("/" + node.attrs.picture, alt: node.attrs.description)
    // It keeps its shape within the column's width and a third of the page's height.
    // The space fills the line before it, which would otherwise be stretched.
    return h(1fr) + box(width: 100%, layout(area => {
      let natural = measure(picture)
      let factor = calc.min(1, area.width / natural.width, 90mm / natural.height)
      scale(factor * 100%, reflow: true, box(width: natural.width, picture))
      block(above: 0.5em, small(node.attrs.description))
    }))
  }
  if node.type == "hardBreak" { return linebreak() }
  if node.type == "mention" { return node.attrs.id }
  let body = [#node.text]
  for mark in node.at("marks", default: ()) {
    body = if mark.type == "bold" { strong(body) } else if mark.type == "italic" { emph(body) }
      else { link(mark.attrs.href, underline(body)) }
  }
  body
}
#let prose(nodes) = for node in nodes {
  let inner = node.content
  if node.type == "paragraph" { par(inner.map(inline).join()) }
  else if node.type == "blockquote" { block(stroke: (left: 1pt + luma(180)), inset: (left: 0.7em, y: 0.2em), prose(inner)) }
  else if node.type == "bulletList" { list(..inner.map(item => prose(item.content))) }
  else if node.type == "orderedList" { enum(start: node.attrs.start, ..inner.map(item => prose(item.content))) }
  else {
    // A diagram shrinks to the column's width, since wrapping would break it.
    let drawing = inner.first().text
    let widest = calc.max(..drawing.split("\n").map(line => line.clusters().len()), 1)
    block(width: 100%, fill: luma(244), inset: 4pt, {
      show raw: set text(size: calc.max(4pt, calc.min(7.5pt, 370pt / widest)))
      set par(justify: false, leading: 0.3em)
      raw(drawing, block: true)
    })
  }
}

#show heading: set par(justify: false)
#show heading: set text(hyphenate: false)
#show heading.where(level: 1): it => block(above: 1.5em, below: 0.9em, sticky: true, width: 100%,
  stroke: (bottom: 1.2pt + accent), inset: (bottom: 5pt), text(size: 15pt, fill: accent, it.body))
#show heading.where(level: 2): it => block(above: 1.5em, below: 0.8em, sticky: true, width: 100%,
  stroke: (bottom: 0.5pt + accent), inset: (bottom: 4pt), text(size: 12.5pt, fill: accent, it.body))
#show heading.where(level: 3): it => block(above: 1.4em, below: 0.7em, sticky: true, text(size: 11pt, fill: accent, it.body))

#let entry(item) = {
  let body = {
    set text(lang: item.language) if item.language != book.labels.language
    block(sticky: true, below: 0.6em, {
      set par(justify: false)
      set text(hyphenate: false)
      if "title" in item {
        block(below: 0.5em, text(weight: "bold", item.title))
        if item.question != none { emph(item.question) }
      } else if item.question != none { text(weight: "bold", item.question) }
      // The verdict is among the marks, and must follow the question that it answers.
      block(above: 0.6em, text(size: 8.3pt, {
        text(weight: "bold", fill: accent, item.id)
        for mark in item.marks { h(0.8em); text(weight: "bold", fill: tones.at(mark.kind, default: rgb("#694a00")), upper(mark.label)) }
        h(1fr)
        text(fill: muted, item.by)
      }))
    })
    prose(item.answer)
    for line in item.notes { block(above: 0.6em, small(line, lang: book.labels.language, hyphenate: false)) }
  }
  if item.isBoxed { block(above: 1.3em, width: 100%, stroke: 0.8pt + rgb("#694a00"), inset: 6pt, body) }
  else { block(above: 1.3em, width: 100%, body) }
}

#set page(columns: 2, header: context {
  // The section that the page opens in.
  let above = query(selector(heading).before(here()))
  if above.len() > 0 {
    let path = above.fold((), (path, inner) => path.filter(outer => outer.level < inner.level) + (inner,))
    set text(size: 8.5pt, fill: muted)
    align(right, path.map(inner => inner.body).join([ › ]))
  }
})
#place(top, scope: "parent", float: true, clearance: 1.6em, block(width: 100%, {
  set par(justify: false)
  set text(hyphenate: false)
  text(size: 14pt, fill: accent, book.scope)
  block(above: 0.7em, below: 0.9em, text(size: 26pt, weight: "bold", fill: accent, book.title))
  text(size: 13pt, book.edition)
  for line in book.about { block(above: 0.9em, width: 80%, line) }
  block(above: 1.2em, line(length: 100%, stroke: 1.2pt + accent))
}))
#{
  show outline.entry.where(level: 1): it => { v(0.5em); strong(it) }
  set par(justify: false)
  text(size: 13pt, weight: "bold", fill: accent, book.labels.contents)
  outline(title: none, depth: book.contentsDepth, indent: 1em)
}
#if book.parts.len() > 25 { pagebreak() }

#for part in book.parts {
  heading(level: calc.min(part.level, 3), part.name)
  if part.introduction.len() > 0 { block(text(style: "italic", fill: muted, prose(part.introduction))) }
  for item in part.entries { with-symbols(entry(item)) }
}
`
