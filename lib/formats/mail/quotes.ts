import { type Body, nextFilled, QUOTED } from './lines'

const WROTE = [
  'wrote|writes|schrieb|schrieben Sie|schreibt|geschrieben|écrit|scritto|escribió|escreveu|escrit|escriure|schreef|skrev',
  'napisał\\(a\\)|napisała?|pisze|napsal\\(a\\)|kirjoitti|írta|scris|yazdı|написала?|написал\\(а\\)|пишет|έγραψε',
].join('|')
/** "Anna wrote:", "Anna wrote on 3 May:" and "Am 3. Mai schrieb Anna:", in the languages of common mailers. */
const SAYS = [
  new RegExp(String.raw`(?<!\p{L})(${WROTE})\s?:$|(写道|寫道|書きました|작성)[:：]$`, 'iu'),
  /\b(wrote|schrieb|schreef|skrev) (on|am|at|in message|im Newsbeitrag|op|den) .*(\d.*:|\.\.\.)$/i,
  /^(Am|Op|Den) .*\d.*\b(schrieb|schreef|skrev) .*:$/,
]
/** Whatever its verb, a mailer's line has the sender's address or the time of day, and a date. */
const ANY_VERB = /^(?=.*\b(?:19|20)\d\d\b|.*\d[./]\d\d?[./]\d)(?=.*(?:\S@\S+\.\w|\d:\d\d)).{0,250}[:：]$/
/** "Anna Muster said:", with nothing else on its line. */
const NAME_SAID = /^(?!I |We )(\p{Lu}[\p{L}.'-]* ){1,4}([<(]\S+[>)] )?(said|says|asked|replied|sagte|meinte|fragte):$/u
const ATTRIBUTIONS = [
  ...SAYS,
  ANY_VERB,
  NAME_SAID,
  /^(Quoting|Zitat von) .*:$/,
  /^(\*|\d).*<[^<>]+(@| at )[^<>]+>.{0,30}$/,
]
/** How such a line starts: "On 3 May…", or Yahoo's "--- ". */
const OPENING = /^((On|At|Am|Le|Il|El|Em|Op|Den|W dniu|Dne|In a message|In einer eMail)\s.*\d|--- )/
const ORIGINAL_MESSAGE = String.raw`original[- ](message|nachricht)|urspr\S+ (nachricht|mitteilung)|reply message`
const IN_OTHER_LANGUAGES = [
  "message d'origine|messaggio originale|mensaje original|mensagem original|oorspronkelijk bericht|ursprungligt meddelande",
  'oprindelig meddelelse|opprinnelig melding|alkuperäinen viesti|wiadomość oryginalna|původní zpráva|исходное сообщение',
].join('|')
/** "-----Original Message-----" in several languages, or GroupWise's ">>> Anna 10:00 >>>". */
const COPY = new RegExp(
  String.raw`^\s*[-_=*]{2,}\s*(${ORIGINAL_MESSAGE}|${IN_OTHER_LANGUAGES})\s*[-_=*]{2,}|^>>> .*\d:\d\d.* >>>\s*$`,
  'i',
)
/** "---- Forwarded message", or Apple's "Begin forwarded message". */
const FORWARD =
  /^\s*([-_=*]{2,}\s*(forwarded (message|by)|weitergeleitete nachricht|message transféré)|begin forwarded message|anfang der weitergeleiteten)/i
const FROM =
  /^\s*\*?(From|Von|De|Da|Van|Från|Fra|Od|Lähettäjä|Feladó|Kimden|От|Від|Από|发件人|寄件者|差出人|보낸 사람)\s?[:：]\*?\s*(?!\d+\W|\s)\S/
/** The other headers of a copied message, as Outlook writes them. Each line has one language or two. */
const FIELD_NAMES = [
  'Sent|Date|To|Cc|Subject|Reply-To|Gesendet|Datum|An|Betreff',
  'Envoyé(?: le)?|À|Objet|Inviato|A|Data|Oggetto',
  'Enviad[oa](?: el| em)?|Fecha|Para|Asunto|Assunto|Verzonden|Aan|Onderwerp',
  'Skickat|Till|Ämne|Sendt|Til|Emne|Lähetetty|Vastaanottaja|Aihe',
  'Wysłano?e?|Do|Temat|Odesláno|Komu|Předmět|Küldve|Elküldve|Címzett|Tárgy',
  'Gönderildi|Kime|Konu|Отправлено|Надіслано|Кому|Тема|Στάλθηκε|Προς|Θέμα',
  '发送时间|收件人|主题|寄件日期|收件者|主旨|送信日時|宛先|件名|보낸 날짜|받는 사람|제목',
]
const FIELD = new RegExp(String.raw`^\s*\*?(${FIELD_NAMES.join('|')})\s?[:：]`, 'iu')
/** A short reply between two quoted lines, which must not be taken for their wrapped end. */
const ANSWER =
  /^(yes|yep|no|nope|ja|jo|nein|nei|doch|ok|okay|correct|right|wrong|true|agreed|never|always|stimmt|genau)\b/

export function markQuoted({ lines, kinds }: Body): void {
  const isQuoted = (at: number): boolean => QUOTED.test(lines[at] ?? '')
  for (const [at, line] of lines.entries()) {
    // ">5" alone among plain lines is a sum, and GroupWise's ">>> Anna >>>" heads a copy.
    const isSum = /^>=?\d/.test(line) && !isQuoted(at - 1) && !isQuoted(at + 1)
    if (isQuoted(at) && !isSum && !/^>>> .* >>>\s*$/.test(line)) kinds[at] = 'quote'

    // A mailer that wraps a long quoted line leaves its last words with no mark, in the middle of a sentence.
    const above = lines[at - 1] ?? ''
    const isCut = isQuoted(at - 1) && above.length >= 60 && /[\p{L},]\s?$/u.test(above)
    const goesOn =
      /^[\s>]*\p{Ll}/u.test(lines[at + 1] ?? '') ||
      /[.?]$/.test(line) ||
      (above.length <= 80 && above.length + line.length > 72)
    if (isCut && /^\p{Ll}.{0,24}$/u.test(line) && !ANSWER.test(line) && isQuoted(at + 1) && goesOn) kinds[at] = 'quote'

    // AOL quotes between "<<" and ">>".
    const length = line.startsWith('<< ') ? lines.slice(at, at + 200).findIndex((later) => /\s>>\s*$/.test(later)) : -1
    if (length >= 0) kinds.fill('quote', at, at + length + 1)
  }
}

/** "On Monday, Anna wrote:", on up to three lines, above a quote. */
export function markAttributions(body: Body): void {
  const { lines, kinds } = body
  for (const [at, line] of lines.entries()) {
    if (kinds[at] !== 'own' || !/[:：>.]$/.test(line.trimEnd()) || kinds[nextFilled(lines, at + 1)] !== 'quote')
      continue
    const from = attributionEndingAt(body, at)
    if (from !== null) kinds.fill('quote', from, at + 1)
  }
}

function attributionEndingAt({ lines, kinds }: Body, last: number): number | null {
  const joined = (from: number): string =>
    lines
      .slice(from, last + 1)
      .map((line) => line.trim())
      .join(' ')
  let found: number | null = null
  for (let from = last; from > last - 3 && kinds[from] === 'own' && lines[from]?.trim(); from--) {
    const first = lines[from]?.trim() ?? ''
    // With no verb to go by, a line above counts only if it opens as an attribution does.
    const isKnown = (pattern: RegExp): boolean => pattern !== ANY_VERB || from === last || OPENING.test(first)
    if (!ATTRIBUTIONS.some((pattern) => isKnown(pattern) && pattern.test(joined(from)))) continue
    if (OPENING.test(first) && (found === null || !/[.!?]$/.test(first))) return from
    // A lone "wrote:" is the end of a line that wrapped.
    if (found === null || /^(\S*>\s)?\S+\s?:$/.test(joined(found))) found = from
  }
  return found
}

/** How many lines an attribution has that starts here, and that a mailer wrote: it has a time or an address. */
function mailersAttribution(lines: string[], at: number): number {
  const fits = (text: string): boolean =>
    SAYS.some((pattern) => pattern.test(text)) &&
    (/<\S+(@| at )\S+>/.test(text) || (OPENING.test(text) && /\d:\d\d|\d{4}/.test(text)))
  const first = lines[at]?.trim() ?? ''
  const second = lines[at + 1]?.trim() ?? ''
  if (fits(first)) return 1
  return OPENING.test(first) && !/[.!?]$/.test(first) && fits(`${first} ${second}`) ? 2 : 0
}

/** Lotus Notes heads a copy with a table: the sender and the time, then "To" and "Subject" at the ends of lines. */
function notesHeaders(lines: string[], at: number): number {
  const line = lines[at] ?? ''
  if (lines[at - 1]?.trim() || !/^ {8,}\S|@.*>\s*$/.test(line)) return 0
  const block = lines.slice(at, at + 18)
  const subject = block.findIndex((later) => /(^|\s\s)(Subject|Thema)\s*$/.test(later))
  const above = block.slice(0, subject + 1).join('\n')
  return /(^|\s\s)(To|An)\s*$/m.test(above) && /\d[./]\d+[./]\d+ +\d\d?:\d\d/.test(above) ? subject + 2 : 0
}

/** The line after the headers of a copy that opens here, or null if none does. */
export function copyAt(lines: string[], at: number): number | null {
  const line = lines[at] ?? ''
  const fields = (from: number): boolean =>
    FROM.test(lines[from] ?? '') && lines.slice(at, from + 9).filter((later) => FIELD.test(later)).length >= 2
  const opening =
    COPY.test(line) || FORWARD.test(line) || fields(at) || (FIELD.test(line) && fields(at + 1))
      ? 1
      : mailersAttribution(lines, at) || notesHeaders(lines, at)
  if (opening === 0) return null

  let end = at + opening
  for (let next = end; next < at + 20 && next < lines.length; next++) {
    // After an empty line, "A:" opens an answer and not Italian's list of recipients.
    const isAnswer = /^\s*A\s?:/.test(lines[next] ?? '') && !lines[next - 1]?.trim()
    if (!isAnswer && (FROM.test(lines[next] ?? '') || FIELD.test(lines[next] ?? ''))) end = next + 1
    else if (lines[next]?.trim() && !lines[next - 1]?.trim()) break
  }
  return end
}

/** Outlook and its kind copy the earlier message below, with no marks. */
export function markCopies({ lines, kinds }: Body): void {
  let lastOwn = -1
  for (let at = 0; at < lines.length; at++) {
    const headers = kinds[at] === 'own' ? copyAt(lines, at) : null
    if (headers === null) {
      if (kinds[at] === 'own' && lines[at]?.trim()) lastOwn = at
      continue
    }
    const text = nextFilled(lines, headers)
    const isForward = FORWARD.test(lines[at] ?? '')
    // With nothing above an attribution, the answer is somewhere below it, so all of that stays in view.
    const endsThere = QUOTED.test(lines[text] ?? '') || (lastOwn < 0 && headers === at + mailersAttribution(lines, at))
    const from = /^\s*[-_]{3,}\s*$/.test(lines[lastOwn] ?? '') ? lastOwn : at
    const to = endsThere && !isForward ? text : lines.length
    for (let copied = from; copied < to; copied++)
      if (kinds[copied] !== 'footer') kinds[copied] = isForward ? 'forward' : 'quote'
    at = to - 1
  }
}
