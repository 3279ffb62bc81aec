import { FAREWELL } from '../../domain/evidence/manners'
import { type Body, endOfParagraph, nextFilled } from './lines'
import { copyAt } from './quotes'

/** A ruled line, in the styles of Mailman, Yahoo and Google Groups, or "--" alone. */
const RULE = /^\s*([-_=~*]{10,}>?|-~[-~]{10,}|--~[-~]{10,}.*|--)\s*$/
/** What a list or a free mail service puts below a rule. */
const BELOW_RULE = [
  /mailing[- ]?liste?\b.*\n.*(@| at )/i, // "Rules mailing list", and its address on the next line
  /listinfo|unsubscribe|abbestellen|austragen/i,
  /you received this (message|e-?mail)|sie erhalten diese nachricht/i,
  /yahoo!|\b(MSN|Hotmail|Windows Live|WEB\.DE|GMX|freenetMail)\b/i,
]
/** The first lines that only a list or a mail service writes. */
const OPENS_FOOTER =
  /^(to unsubscribe\b|you received this message because|yahoo! groups links|-{5,} yahoo! groups sponsor|\*{10,}\p{L}.*(aol|https?:))/iu
const ONE_LINE = /^\[(non-text portions of this message|\[alternative html version)/i
/** Disclaimers in English and German, a virus scanner's stamp, and PGP's opening line. */
const NOTICE = [
  /^(this|the information (contained )?in this) (e-?mail|message|communication)\b.{0,200}\b(confidential|privileged|intended (solely|only))/i,
  /^(diese (e-?mail|nachricht|mitteilung)|der inhalt dieser e-?mail)\b.{0,200}(vertraulich|ausschlie(ss|ß)lich für)/i,
  /^(no virus found in this|this (e-?mail|message) (has been|was) (checked|scanned) for viruses|diese e-?mail wurde .{0,60}auf viren)/i,
  /^-----BEGIN PGP SIGNED MESSAGE-----/,
]
const NEXT_PART = /^-{5,} ?(next part|n\S+chster Teil) ?-{5,}/
/** What pipermail leaves in place of an attachment. */
const SCRUBBED =
  /scrubbed|abgetrennt|^(Name|Type|Size|Desc|URL|Dateiname|Dateityp|Dateigr\S+|Beschreibung)\s*:|^<?https?:/i
/** "Sent from my iPhone" and the like. */
const DEVICE =
  /^(sent (from|via) (my|mail for|yahoo mail|outlook) .{0,40}|get outlook for .*|von meinem .{1,40} gesendet\.?|envoyé de mon .{1,30})$/i
/** A line of a signature: "Tel. 044 …", "+41 79 …", a web address or a mail address. */
const CONTACT = /\b(tel|phone|mobile?|fax|natel|handy)\b.{0,12}\d|\+\d\d[\d ()]{7}|\bwww\.|https?:|@/i
const POSTSCRIPT = /^\s*(P\.? ?){1,2}S\b/i
/** In lines. More than this is taken for text. */
const MAX_SIGNATURE = 12

export function markFooters(body: Body): void {
  const { lines, kinds } = body
  for (const [at, line] of lines.entries()) {
    if (kinds[at] !== 'own' || !line.trim()) continue
    const end = footerAt(body, at)
    if (end !== null) kinds.fill('footer', at, end)
  }
}

/** The line after a footer that starts here. */
function footerAt(body: Body, at: number): number | null {
  const { lines, kinds } = body
  const line = lines[at] ?? ''
  if (ONE_LINE.test(line)) return at + 1
  if (line.startsWith('-----BEGIN PGP SIGNATURE'))
    return at + 1 + lines.slice(at, at + 60).findIndex((later) => later.startsWith('-----END PGP'))
  const opening = lines.slice(at, at + 4).join(' ')
  if (NOTICE.some((pattern) => pattern.test(opening.trim()))) return endOfParagraph(body, at)

  const isPart = NEXT_PART.test(line)
  const isSure = OPENS_FOOTER.test(line)
  if (!isPart && !isSure && !RULE.test(line)) return null
  const goesOn = (next: number): boolean => {
    const text = lines[next] ?? ''
    if (
      kinds[next] !== 'own' ||
      RULE.test(text) ||
      NEXT_PART.test(text) ||
      POSTSCRIPT.test(text) ||
      copyAt(lines, next) !== null
    )
      return false
    return !isPart || !text.trim() || SCRUBBED.test(text)
  }
  let end = at + 1
  while (end < at + 40 && goesOn(end)) end++
  const below = lines
    .slice(at + 1, end)
    .filter((later) => later.trim())
    .slice(0, 4)
    .join('\n')
  return isPart || isSure || BELOW_RULE.some((pattern) => pattern.test(below)) ? end : null
}

export function markSignatures(body: Body): void {
  const { lines, kinds } = body
  for (const [at, line] of lines.entries()) {
    if (kinds[at] !== 'own') continue
    if (DEVICE.test(line.trim())) kinds[at] = 'signature'
    else if (/^(- )?--\s*$/.test(line)) markBelowDashes(body, at)
    else if (FAREWELL.test(line.trim())) markBelowName(body, nextFilled(lines, at + 1))
  }
}

function markBelowDashes({ lines, kinds }: Body, at: number): void {
  let end = at + 1
  while (kinds[end] === 'own' && !POSTSCRIPT.test(lines[end] ?? '') && end < at + 60) end++
  const filled = lines.slice(at + 1, end).filter((later) => later.trim())
  // Without its space, "--" may be only a divider, which whole sentences follow.
  const isDivider =
    lines[at] === '--' &&
    (filled.length > MAX_SIGNATURE || filled.includes('--') || /^(\S+ ){4}.*[.?!:]$/.test(filled[0] ?? ''))
  if (!isDivider) kinds.fill('signature', at, end)
}

/** An office's signature has no dashes: its firm and numbers follow the farewell and the name. */
function markBelowName(body: Body, name: number): void {
  const from = nextFilled(body.lines, name + 1)
  const block = body.lines.slice(from, endOfParagraph(body, from))
  const isCard =
    block.length > 1 &&
    block.length <= MAX_SIGNATURE &&
    block.every((line) => line.length <= 80 && !POSTSCRIPT.test(line))
  if ((body.lines[name] ?? '').length <= 40 && isCard && block.some((line) => CONTACT.test(line)))
    body.kinds.fill('signature', from, from + block.length)
}
