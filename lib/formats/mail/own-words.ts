import type { Part } from '../../domain/evidence/item'
import { fold } from '../../domain/text'

type Kind = Part['kind']

const QUOTED = /^\s{0,8}>|^ ?[A-Z]{2,3}> /
const ATTRIBUTIONS = [
  /(?<!\p{L})(wrote|writes|schrieb|schreibt|geschrieben|écrit|scritto|escribió|escreveu|schreef|skrev|napisał\(a\))\s?:$/iu,
  /\b(wrote|schrieb|schreef|skrev) (on|am|at|in message|im Newsbeitrag|op|den) .*(\d.*:|\.\.\.)$/i,
  /^(Am|Op|Den) .*\d.*\b(schrieb|schreef|skrev) .*:$/,
  /^(Quoting|Zitat von) .*:$/,
  /^(\*|\d).*<[^<>]+(@| at )[^<>]+>.{0,30}$/,
]
const OPENING = /^(On|At|Am|Le|Il|El|Em|Op|Den|In a message|In einer eMail|---)\s.*\d/
const COPY =
  /^\s*[-_=*]{2,}\s*(original[- ](message|nachricht)|urspr\S+ (nachricht|mitteilung)|message d'origine|messaggio originale|mensaje original|oorspronkelijk bericht|reply message)\s*[-_=*]{2,}/i
const FORWARD =
  /^\s*([-_=*]{2,}\s*(forwarded (message|by)|weitergeleitete nachricht|message transféré)|begin forwarded message|anfang der weitergeleiteten)/i
const FROM = /^\s*\*?(From|Von|De|Da|Van)\s?:\*?\s+\S/
const FIELD =
  /^\s*\*?(Sent|Date|To|Cc|Subject|Reply-To|Gesendet|Datum|An|Betreff|Envoyé|À|Objet|Inviato|Oggetto|Verzonden|Aan|Onderwerp)\s?:/i
const RULE = /^\s*([-_=~*]{10,}|-~[-~]{10,}|--~[-~]{10,}.*|-- ?)\s*$/
const FOOTER =
  /mailing[- ]?list\b.*\n.*(@| at )|mailingliste\b.*\n.*(@| at )|listinfo|unsubscribe|abbestellen|austragen|yahoo! groups|you received this (message|e-?mail)|sie erhalten diese nachricht|do you yahoo/i
const FOOTER_LINE =
  /^(to unsubscribe\b|you received this message because|yahoo! groups links|\[non-text portions of this message|\[\[alternative html version)/i
const NEXT_PART = /^-{5,} ?(next part|n\S+chster Teil) ?-{5,}/
const SCRUBBED =
  /scrubbed|abgetrennt|^(Name|Type|Size|Desc|URL|Dateiname|Dateityp|Dateigr\S+|Beschreibung)\s*:|^<?https?:/i
const DEVICE =
  /^(sent (from|via) (my|mail for|yahoo mail|outlook) .{0,40}|get outlook for .*|von meinem .{1,40} gesendet\.?|envoyé de mon .{1,30})$/i
const MAX_SIGNATURE = 12

/** Cuts a body into the sender's own words, quotes, a signature and footers. Nothing is dropped. */
export function separate(body: string): Part[] {
  const whole = body.split('\n')
  // No sign of a quote or a footer is longer, and this bounds the patterns' time.
  const lines = whole.map((line) => line.slice(0, 400))
  const kinds = lines.map((line): Kind => (QUOTED.test(line) ? 'quote' : 'own'))
  for (const mark of [markWrapped, markAttributions, markFooters, markCopies, markSignatures]) mark(lines, kinds)
  return gather(whole, kinds)
}

function gather(lines: string[], kinds: Kind[]): Part[] {
  const parts: Part[] = []
  for (const [at, line] of lines.entries()) {
    const [last, kind = 'own'] = [parts.at(-1), kinds[at]]
    if (last && (last.kind === kind || !line.trim())) last.text += `\n${line.trimEnd()}`
    else if (line.trim()) parts.push({ kind, text: line.trimEnd() })
  }
  return parts.map(({ kind, text }) => ({ kind, text: text.trimEnd().replace(/\n{3,}/g, '\n\n') }))
}

/** A mailer that wraps a long quoted line leaves its last words with no mark. */
function markWrapped(lines: string[], kinds: Kind[]): void {
  for (const [at, line] of lines.entries()) {
    const above = lines[at - 1] ?? ''
    const isCut = QUOTED.test(above) && above.length >= 60 && /[\p{L},]\s?$/u.test(above)
    if (isCut && /^\p{Ll}.{0,24}$/u.test(line) && QUOTED.test(lines[at + 1] ?? '')) kinds[at] = 'quote'
  }
}

/** "On Monday, Anna wrote:", on up to three lines, above a quote. */
function markAttributions(lines: string[], kinds: Kind[]): void {
  for (const [at, line] of lines.entries()) {
    if (kinds[at] !== 'own' || !/[:>.]$/.test(line.trimEnd())) continue
    const from = attributionEndingAt(lines, kinds, at)
    if (from === null) continue
    if (kinds[nextFilled(lines, at + 1)] === 'quote') kinds.fill('quote', from, at + 1)
  }
}

function attributionEndingAt(lines: string[], kinds: Kind[], last: number): number | null {
  let found: number | null = null
  for (let from = last; from > last - 3 && kinds[from] === 'own' && lines[from]?.trim(); from--) {
    const text = lines
      .slice(from, last + 1)
      .map((line) => line.trim())
      .join(' ')
    if (!ATTRIBUTIONS.some((pattern) => pattern.test(text))) continue
    if (
      OPENING.test(text) &&
      OPENING.test(lines[from]?.trim() ?? '') &&
      (found === null || !/[.!?]$/.test(lines[from]?.trim() ?? ''))
    )
      return from
    // A lone "wrote:" is the end of a line that wrapped.
    if (
      found === null ||
      /^(\S*>\s)?\S+\s?:$/.test(
        lines
          .slice(found, last + 1)
          .join(' ')
          .trim(),
      )
    )
      found = from
  }
  return found
}

function nextFilled(lines: string[], from: number): number {
  let at = from
  while (at < lines.length && !lines[at]?.trim()) at++
  return at
}

function markFooters(lines: string[], kinds: Kind[]): void {
  for (const [at, line] of lines.entries()) {
    if (kinds[at] !== 'own') continue
    const isPart = NEXT_PART.test(line)
    if (!isPart && !RULE.test(line) && !FOOTER_LINE.test(line)) continue
    const isEnd = (own: number): boolean =>
      own >= lines.length ||
      kinds[own] !== 'own' ||
      RULE.test(lines[own] ?? '') ||
      NEXT_PART.test(lines[own] ?? '') ||
      opensCopy(lines, own)
    let end = at + 1
    while (end < at + 40 && !isEnd(end) && (!isPart || !lines[end]?.trim() || SCRUBBED.test(lines[end] ?? ''))) end++
    const opening = lines
      .slice(at + 1, end)
      .filter((own) => own.trim())
      .slice(0, 4)
      .join('\n')
    const isSingle = line.startsWith('[')
    if (isPart || FOOTER_LINE.test(line) || FOOTER.test(opening)) kinds.fill('footer', at, isSingle ? at + 1 : end)
  }
}

function opensCopy(lines: string[], at: number): boolean {
  const line = lines[at] ?? ''
  if (COPY.test(line) || FORWARD.test(line)) return true
  if (FROM.test(line)) return lines.slice(at + 1, at + 9).filter((own) => FIELD.test(own)).length >= 2
  return (
    OPENING.test(line) &&
    /\d:\d\d|\d{4}/.test(line) &&
    ATTRIBUTIONS.slice(0, 3).some((pattern) => pattern.test(line.trim()))
  )
}

/** The line after a copy's headers. */
function endOfHeaders(lines: string[], from: number): number {
  let end = from + 1
  for (let at = end; at < from + 20 && at < lines.length; at++) {
    const line = lines[at] ?? ''
    if (FROM.test(line) || FIELD.test(line)) end = at + 1
    else if (line.trim() && !lines[at - 1]?.trim()) break
  }
  return end
}

/** Outlook and its kind copy the earlier message below, with no marks. */
function markCopies(lines: string[], kinds: Kind[]): void {
  for (let at = 0; at < lines.length; at++) {
    if (kinds[at] !== 'own' || !opensCopy(lines, at)) continue
    const body = nextFilled(lines, endOfHeaders(lines, at))
    const isForward = FORWARD.test(lines[at] ?? '')
    const above = lines.slice(0, at).findLastIndex((line) => line.trim() !== '')
    const from = /^\s*[-_]{3,}\s*$/.test(lines[above] ?? '') ? above : at
    const to = QUOTED.test(lines[body] ?? '') && !isForward ? body : lines.length
    for (let own = from; own < to; own++) if (kinds[own] !== 'footer') kinds[own] = isForward ? 'forward' : 'quote'
    at = to - 1
  }
}

function markSignatures(lines: string[], kinds: Kind[]): void {
  for (const [at, line] of lines.entries()) {
    if (kinds[at] !== 'own') continue
    if (DEVICE.test(line.trim())) kinds[at] = 'signature'
    if (!/^--[ \u00a0]?$/.test(line)) continue
    let end = at + 1
    while (end < lines.length && kinds[end] === 'own' && end < at + 200) end++
    const filled = lines.slice(at + 1, end).filter((own) => own.trim())
    // Without its space, "--" may be only a divider.
    const isShort = filled.length <= MAX_SIGNATURE && filled.every((own) => own.length <= 100)
    if (line !== '--' || isShort) kinds.fill('signature', at, end)
  }
}

export function hasUnmarkedCopy(parts: Part[]): boolean {
  return parts.some(
    ({ kind, text }) =>
      kind === 'quote' && text.split('\n').filter((line) => line.trim() && !QUOTED.test(line)).length > 1,
  )
}

/** Answers typed into an unmarked copy look like the rest of it. They are its lines that no earlier message has. */
export function recoverAnswers(parts: Part[], earlier: string[]): Part[] {
  const keyOf = (text: string): string =>
    fold(text.replace(/[<[](mailto:|https?:|cid:)[^\s>\]]*[>\]]/g, '')).replace(/[^a-z0-9]/g, '')
  const known = earlier.map(keyOf).join(' ')
  return parts.flatMap((part) => {
    const lines = part.text.split('\n')
    const start = part.kind === 'quote' ? lines.findIndex((_, at) => opensCopy(lines, at)) : -1
    if (start < 0) return part
    const from = endOfHeaders(lines, start)
    const nested = lines.findIndex((line, at) => at >= from && (QUOTED.test(line) || opensCopy(lines, at)))
    const copied = lines.slice(from, nested < 0 ? undefined : nested).map(keyOf)
    // With no line in common, it copies a message that is not held, and nothing can be told apart.
    if (!copied.some((key) => key.length >= 15 && known.includes(key))) return part

    const isNew = (key: string | undefined, line: string): boolean => {
      if (!key) return false
      // A word as short as "No" is somewhere in any text, so it must have been there as it stands.
      return key.length < 8 ? !earlier.some((text) => text.includes(line.trim())) : !known.includes(key)
    }
    return gather(
      lines,
      lines.map((line, at) => (at >= from && isNew(copied[at - from], line) ? 'own' : 'quote')),
    )
  })
}
