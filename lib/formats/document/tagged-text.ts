/** In text with some tags in it, as a blog's editor keeps it, the end of a line counts unless a tag ends the line. */
export function withBreaks(text: string): string {
  return text.replace(
    /(?<!<\/?(?:br|p|div|li|[ou]l|h\d|t[rdh]|table|tbody|blockquote)\b[^<>]{0,200}>\s{0,20})\n/gi,
    '<br>\n',
  )
}
